"""The block formats, what each offers, and the shapes and types of its arrays."""

import math
from typing import Literal, NamedTuple, TypeAlias

FormatName: TypeAlias = Literal[
    "mxfp8_e4m3",
    "mxfp8_e5m2",
    "mxfp6_e2m3",
    "mxfp6_e3m2",
    "mxfp4",
    "nvfp4",
    "nvfp4_16x16",
    "fp8_e4m3_128",
    "fp8_e4m3_128x128",
    "fp8_e4m3_row",
    "fp8_e4m3_tensor",
    "fp8_e5m2_tensor",
]
Rule: TypeAlias = Literal["standard", "floor", "rceil", "least_error", "torchao", "transformer_engine", "deepseek"]
Layout: TypeAlias = Literal["dense", "scaled_mm"]
Shape: TypeAlias = tuple[int, ...]

VALUE_TYPES = ("float32", "float16", "bfloat16")
ALL = 0

_E4M3, _E5M2, _E8M0, _FP4_PAIR = "float8_e4m3fn", "float8_e5m2", "float8_e8m0fnu", "float4_e2m1fn_x2"


class Format(NamedTuple):
    bits: int
    element_type: str  # as PyTorch names it
    scale_type: str
    rows: int  # that share a scale
    columns: int
    offers: tuple[str, ...]  # the options and other rules that native/blocks/quantize.cu builds

    @property
    def is_two_level(self) -> bool:
        return self.scale_type == _E4M3


FORMATS: dict[str, Format] = {
    "mxfp8_e4m3": Format(8, _E4M3, _E8M0, 1, 32, ("seed", "floor", "rceil")),
    "mxfp8_e5m2": Format(8, _E5M2, _E8M0, 1, 32, ("seed", "floor", "rceil")),
    "mxfp6_e2m3": Format(6, "uint8", _E8M0, 1, 32, ("floor",)),
    "mxfp6_e3m2": Format(6, "uint8", _E8M0, 1, 32, ("floor",)),
    "mxfp4": Format(4, _FP4_PAIR, _E8M0, 1, 32, ("seed", "signs", "floor", "rceil", "least_error")),
    "nvfp4": Format(
        4, _FP4_PAIR, _E4M3, 1, 16, ("seed", "signs", "tensor_scale", "least_error", "torchao", "transformer_engine")
    ),
    "nvfp4_16x16": Format(4, _FP4_PAIR, _E4M3, 16, 16, ("tensor_scale", "transformer_engine")),
    "fp8_e4m3_128": Format(8, _E4M3, "float32", 1, 128, ("seed", "rceil", "deepseek")),
    "fp8_e4m3_128x128": Format(8, _E4M3, "float32", 128, 128, ("rceil", "deepseek")),
    "fp8_e4m3_row": Format(8, _E4M3, "float32", 1, ALL, ("seed",)),
    "fp8_e4m3_tensor": Format(8, _E4M3, "float32", ALL, ALL, ("seed", "tensor_scale")),
    "fp8_e5m2_tensor": Format(8, _E5M2, "float32", ALL, ALL, ("seed", "tensor_scale")),
}


def format_named(name: str) -> Format:
    if name not in FORMATS:
        raise ValueError(f"the format must be one of {', '.join(FORMATS)}, not {name!r}")
    return FORMATS[name]


def check_options(name: str, rule: str, seed: bool, signs: bool, tensor_scale: bool) -> None:
    """Raises unless the format has this rule, with those of the options that are given."""
    format = format_named(name)
    options = {"seed": seed, "signs": signs, "tensor_scale": tensor_scale}
    for option, is_given in options.items():
        if is_given and option not in format.offers:
            others = ", ".join(other for other in FORMATS if option in FORMATS[other].offers)
            raise ValueError(f"{name} takes no {option}. These formats do: {others}")
    rules = ["standard", *(each for each in format.offers if each not in options)]
    if rule not in rules:
        raise ValueError(f"{name} has the rules {', '.join(rules)}, but not {rule!r}")
    if rule != "standard" and (seed or signs):
        raise ValueError(f"a seed and signs need the standard rule, not {rule}")
    if seed and tensor_scale and not format.is_two_level:
        raise ValueError(f"{name} takes a seed or a tensor_scale, but not both")


class Shapes(NamedTuple):
    """Those of a quantized tensor."""

    format: Format
    matrix: Shape  # the values, with all dimensions but the last as rows
    matrix_rows: int  # of each matrix in a stack
    elements: Shape
    scales: Shape  # as they lie in memory
    for_product: bool
    are_scales_transposed: bool  # when the user sees them
    tile_scales: Shape | None  # if each is then repeated for its rows


def _ceil_div(count: int, unit: int) -> int:
    return (count + unit - 1) // unit


def shapes_of(name: str, shape: Shape, layout: str) -> Shapes:
    """The extents may be symbolic."""
    format = format_named(name)
    if layout not in ("dense", "scaled_mm"):
        raise ValueError(f"the layout must be dense or scaled_mm, not {layout!r}")
    if layout == "scaled_mm" and len(shape) != 2:
        raise ValueError(f"the layout scaled_mm is for matrices, not for the shape {tuple(shape)}. Reshape it first.")

    *lead, columns = shape or (1,)
    rows = lead[-1] if lead else 1
    across = 1 if format.columns == ALL else _ceil_div(columns, format.columns)
    scales: Shape = ()
    if format.rows != ALL:
        scales = (*lead[:-1], _ceil_div(rows, format.rows), across) if lead else (across,)
    tile_scales = None
    if format.is_two_level and format.rows > 1:
        tile_scales, scales = scales, (*lead, across)

    for_product = layout == "scaled_mm" and format.columns != ALL
    transposed = for_product and format.scale_type == "float32"
    if transposed:
        scales = (across, rows) if format.rows == 1 else (scales[0], 4 * _ceil_div(across, 4))
    elif for_product:
        scales = (128 * _ceil_div(rows, 128), 4 * _ceil_div(across, 4))

    elements = (*lead, _ceil_div(columns * format.bits, 8))
    return Shapes(format, (math.prod(lead), columns), rows, elements, scales, for_product, transposed, tile_scales)
