"""Builds the operators of scatter.cu on first import. Needs a GPU, nvcc, ninja, PyTorch and the xfp package.

Each takes (out, index, source), and changes row index[r] of out by row r of source, for every r.
"""

from pathlib import Path

import torch
import xfp
from torch.utils import cpp_extension

cpp_extension.load(
    "xfp_scatter",
    [str(Path(__file__).with_suffix(".cu"))],
    extra_include_paths=xfp.get_include_dirs(),
    is_python_module=False,
)

index_add_ = torch.ops.xfp_scatter.index_add_.default
deterministic_index_add_ = torch.ops.xfp_scatter.deterministic_index_add_.default
index_amax_ = torch.ops.xfp_scatter.index_amax_.default

# torch.compile asks an operator for the shapes of its results, and these have none.
for operator in (index_add_, deterministic_index_add_, index_amax_):
    torch.library.register_fake(operator, lambda _out, _index, _source: None)
