"""Makes the results of the quantizers and calls the compiled functions, for any framework. Nothing is written until
all arguments have passed their checks."""

import functools
import numbers
from typing import Any, NamedTuple, Protocol

from . import _block_formats as formats
from ._block_formats import VALUE_TYPES, Shape, Shapes
from ._frameworks import Array, DType, dtype_name


class Arrays(Protocol):
    """What the functions here need from a framework. A type is given by its name."""

    def empty(self, shape: Shape, dtype: str) -> Array: ...
    def full(self, shape: Shape, value: int, dtype: str) -> Array: ...
    def astype(self, array: Array, dtype: str) -> Array: ...
    def contiguous(self, array: Array) -> Array: ...
    def run(self, function: str, *arguments: Any) -> Any: ...


@functools.cache
def type_among(names: tuple[str, ...], dtype: DType, what: str) -> str:
    if (name := dtype_name(dtype)) not in names:
        raise TypeError(f"{what} must be {' or '.join(names)}, not {name}")
    return name


def _check_scalar(array: Array, types: tuple[str, ...], what: str) -> None:
    type_among(types, array.dtype, what)
    if array.ndim and any(extent != 1 for extent in array.shape):
        raise ValueError(f"{what} must be one number, not of the shape {tuple(array.shape)}")


def as_int64(bits: int, what: str) -> int:
    """The same 64 bits as a signed integer, which is all that the frameworks and the compiled functions pass."""
    if not isinstance(bits, int) and not isinstance(bits, numbers.Integral):
        raise TypeError(f"{what} must be an integer, not {type(bits).__name__}")
    bits = int(bits)
    if not -(2**63) <= bits < 2**64:
        raise ValueError(f"{what} must fit in 64 bits, which {bits} does not")
    return bits if bits < 2**63 else bits - 2**64


class Plan(NamedTuple):
    format: str
    rule: str
    shapes: Shapes


def plan(
    shape: Shape, dtype: DType, format: str, rule: str, layout: str, seed: bool, signs: bool, tensor_scale: bool
) -> Plan:
    """Checks a call of quantize. The last three tell which options are given."""
    type_among(VALUE_TYPES, dtype, "the values")
    formats.check_options(format, rule, seed, signs, tensor_scale)
    shapes = formats.shapes_of(format, shape, layout)
    columns, unit = shapes.matrix[1], shapes.format.columns
    if signs and columns % unit:
        raise ValueError(f"a rotation needs whole blocks, but {columns} columns are no multiple of {unit}")
    return Plan(format, rule, shapes)


# These take no symbolic shapes.
cached_plan = functools.lru_cache(maxsize=1024)(plan)
cached_shapes = functools.lru_cache(maxsize=1024)(formats.shapes_of)


def tensor_scale(arrays: Arrays, plan: Plan, values: Array, signs: int | None) -> Array:
    result = arrays.empty((), "float32")
    arrays.run("tensor_scale", values.reshape(plan.shapes.matrix) if values.ndim > 2 else values, result, signs)
    return result


def quantize(
    arrays: Arrays, plan: Plan, values: Array, tensor_scale: Array | None, seed: Array | None, signs: int | None
) -> tuple[Array, Array]:
    """The elements and the scales."""
    name, rule, (format, matrix, rows, element_shape, scale_shape, for_product, transposed, tile_shape) = plan
    if tensor_scale is not None:
        _check_scalar(tensor_scale, ("float32",), "the tensor scale")
    if seed is not None:
        _check_scalar(seed, ("int64", "uint64"), "the seed")
    values = values.reshape(matrix) if values.ndim > 2 else values
    elements = arrays.empty(element_shape, format.element_type)
    if transposed and format.rows > 1:  # they are padded
        scales = arrays.full(scale_shape, 0, format.scale_type)
    else:
        scales = arrays.empty(scale_shape, format.scale_type)
    found = scales if tile_shape is None else arrays.empty(tile_shape, format.scale_type)

    others = elements, found, name, rule, for_product and found is scales, rows, tensor_scale, seed, signs
    if not (
        arrays.run("quantize", values, *others) or arrays.run("quantize", arrays.astype(values, "float32"), *others)
    ):
        raise NotImplementedError(f"this build has no kernel for {name} with the rule {rule} and these options")
    if found is not scales:
        arrays.run("repeat_scales", found, scales, for_product, rows)
    return elements, scales.T if transposed else scales


def dequantize(
    arrays: Arrays,
    elements: Array,
    scales: Array,
    tensor_scale: Array | None,
    name: str,
    shape: Shape,
    shapes: Shapes,
    dtype: DType,
) -> Array:
    format = shapes.format
    dtype = type_among(VALUE_TYPES, dtype, "the type of the results")
    type_among((format.element_type, "uint8"), elements.dtype, f"the elements of {name}")
    bytes_too = () if format.scale_type == "float32" else ("uint8",)
    type_among((format.scale_type, *bytes_too), scales.dtype, f"the scales of {name}")
    if tensor_scale is not None:
        _check_scalar(tensor_scale, ("float32",), "the tensor scale")
    if (tensor_scale is not None) != format.is_two_level:
        raise ValueError(f"{name} {'needs its' if format.is_two_level else 'has no separate'} tensor scale")
    scale_shape = shapes.scales[::-1] if shapes.are_scales_transposed else shapes.scales
    for what, array, needed in ("elements", elements, shapes.elements), ("scales", scales, scale_shape):
        if tuple(array.shape) != needed:
            raise ValueError(f"{shape} values of {name} need {what} of the shape {needed}, not {tuple(array.shape)}")

    if shapes.are_scales_transposed:
        scales = scales.T
    elif shapes.for_product or len(shape) > 2:
        scales = arrays.contiguous(scales)
    elements = arrays.contiguous(elements) if len(shape) > 2 else elements
    values = arrays.empty(shape, dtype)
    stored_as = "nvfp4" if format.is_two_level else name
    arrays.run("dequantize", elements, scales, values, stored_as, shapes.for_product, shapes.matrix_rows, tensor_scale)
    return values


def stochastic_cast(arrays: Arrays, values: Array, dtype: DType, seed: Array) -> Array:
    type_among(VALUE_TYPES, values.dtype, "the values")
    dtype = type_among(("bfloat16", "float16", "float8_e4m3fn", "float8_e5m2"), dtype, "the type of the results")
    _check_scalar(seed, ("int64", "uint64"), "the seed")
    results = arrays.empty(tuple(values.shape), dtype)
    arrays.run("stochastic_cast", arrays.contiguous(values), results, seed)
    return results
