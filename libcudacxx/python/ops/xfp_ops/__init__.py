"""xfp's kernels for NumPy, CuPy, JAX and PyTorch arrays. Each result has the same bits on every CPU and GPU.

A result is an array of its inputs' framework, on their device. `xfp_ops.torch` has the operators with gradients.
"""

from importlib.metadata import version

from ._block_formats import FormatName, Rule
from ._blocks import Quantized, dequantize, quantize, stochastic_cast
from ._reductions import ScatterPlan, reduce_along, scatter_reduce, segmented_reduce
from ._rows import layer_norm, log_softmax, rms_norm, softmax

__version__ = version("xfp-ops")

__all__ = [
    "FormatName",
    "Quantized",
    "Rule",
    "ScatterPlan",
    "__version__",
    "dequantize",
    "layer_norm",
    "log_softmax",
    "quantize",
    "reduce_along",
    "rms_norm",
    "scatter_reduce",
    "segmented_reduce",
    "softmax",
    "stochastic_cast",
]
