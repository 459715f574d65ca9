"""xfp's kernels for NumPy, CuPy, JAX and PyTorch arrays. Each result has the same bits on every CPU and GPU.

A result is an array of its inputs' framework, on their device. `xfp_ops.torch` has the operators with gradients.
"""

from importlib.metadata import version

from ._reductions import ScatterPlan, reduce_along, scatter_reduce, segmented_reduce

__version__ = version("xfp-ops")

__all__ = [
    "ScatterPlan",
    "__version__",
    "reduce_along",
    "scatter_reduce",
    "segmented_reduce",
]
