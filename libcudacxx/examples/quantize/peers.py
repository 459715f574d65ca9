"""torchao's quantization to each of xfp's formats, as scales and elements."""

import torch
from formats import Format
from torchao.prototype.mx_formats import constants
from torchao.prototype.mx_formats.mx_tensor import ScaleCalculationMode, to_mx
from torchao.prototype.mx_formats.nvfp4_tensor import nvfp4_quantize, per_tensor_amax_to_scale
from torchao.quantization.quant_primitives import _choose_scale_float8, _quantize_affine_float8
from xfp_ops import Rule

MX_ELEMENTS = {
    "mxfp8_e4m3": torch.float8_e4m3fn,
    "mxfp8_e5m2": torch.float8_e5m2,
    "mxfp6_e2m3": constants.DTYPE_FP6_E2M3,
    "mxfp6_e3m2": constants.DTYPE_FP6_E3M2,
    "mxfp4": torch.float4_e2m1fn_x2,
}


def torchao_rules(format: Format) -> tuple[Rule, ...]:
    theirs = ("floor", "rceil") if format.name in MX_ELEMENTS else ("torchao", "deepseek")
    return tuple(rule for rule in format.other_rules if rule in theirs)


def torchao_quantize(matrix: torch.Tensor, format: Format, rule: str) -> tuple[torch.Tensor, torch.Tensor]:
    """The matrix must consist of whole blocks. An fp6 element takes a byte."""
    if format.name in MX_ELEMENTS:
        scales, elements = to_mx(matrix, MX_ELEMENTS[format.name], format.length, ScaleCalculationMode(rule))
    elif format.name == "nvfp4":
        scales, elements = nvfp4_quantize(matrix, format.length, per_tensor_amax_to_scale(matrix.abs().max()))
    else:
        # DeepSeek's recipe: the quotients are taken in float, and the largest magnitude is at least 1e-4.
        wide = matrix.float()
        scales = _choose_scale_float8(wide, [format.tile_rows, format.length], hp_value_lb=1e-4)
        elements = _quantize_affine_float8(wide, scales)
    return scales, elements
