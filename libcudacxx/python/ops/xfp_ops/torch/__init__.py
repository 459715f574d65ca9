"""xfp's kernels as PyTorch operators, with deterministic gradients, autocast and torch.compile."""

from .._blocks import Quantized
from ._blocks import dequantize, fake_quantize, quantize, stochastic_cast
from ._indexing import embedding_bag, index_add, index_add_, index_select
from ._rows import layer_norm, log_softmax, rms_norm, softmax
from ._scatter import scatter, segment_coo, segment_csr

__all__ = [
    "Quantized",
    "dequantize",
    "embedding_bag",
    "fake_quantize",
    "index_add",
    "index_add_",
    "index_select",
    "layer_norm",
    "log_softmax",
    "quantize",
    "rms_norm",
    "scatter",
    "segment_coo",
    "segment_csr",
    "softmax",
    "stochastic_cast",
]
