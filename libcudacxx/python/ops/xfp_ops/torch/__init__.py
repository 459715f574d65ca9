"""xfp's kernels as PyTorch operators, with deterministic gradients, autocast and torch.compile."""

from ._indexing import embedding_bag, index_add, index_add_, index_select
from ._scatter import scatter, segment_coo, segment_csr

__all__ = [
    "embedding_bag",
    "index_add",
    "index_add_",
    "index_select",
    "scatter",
    "segment_coo",
    "segment_csr",
]
