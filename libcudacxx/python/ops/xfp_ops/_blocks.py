"""Block quantization and stochastic rounding, for the arrays of any framework."""

import numbers
from typing import Any, NamedTuple

from . import _block_calls as calls
from . import _native
from ._block_formats import FormatName, Layout, Rule, Shape
from ._frameworks import Array, DType, Framework, PyTorch, inputs


class Quantized(NamedTuple):
    """A tensor in a block format. A value is its element times its block's scale, times the tensor scale if any.

    `elements` are fp8, or bytes of densely packed fp6 or fp4, with the first element in the low bits. In PyTorch fp4
    is float4_e2m1fn_x2. `scales` are float8_e8m0fnu for MX, float8_e4m3fn for NVFP4, and else float32. Only NVFP4 has
    a `tensor_scale`. `shape` is that of the values. To read a checkpoint, make one yourself; uint8 may stand for any
    type of a byte.
    """

    elements: Array
    scales: Array
    tensor_scale: Array | None
    format: FormatName
    shape: Shape
    layout: Layout = "dense"


class _Arrays:
    """A framework, as the calls need it."""

    def __init__(self, framework: Framework) -> None:
        self.framework = framework
        self.full, self.astype, self.contiguous = framework.full, framework.astype, framework.contiguous

    def empty(self, shape: Shape, dtype: str) -> Array:
        if dtype == "float4_e2m1fn_x2":  # Only PyTorch has a type for a pair.
            dtype = self.framework.xp.float4_e2m1fn_x2 if isinstance(self.framework, PyTorch) else "uint8"
        return self.framework.empty(shape, dtype)

    def run(self, function: str, *arguments: Any) -> Any:
        return self.framework.call(_native.function("blocks", function), *arguments)


def _with_seed(seed: int | Array | None, *given: Array | None) -> tuple[_Arrays, list[Array]]:
    """The arrays made readable, and last the seed as an array."""
    if not isinstance(seed, numbers.Integral):
        framework, arrays = inputs(*given, seed)
        return _Arrays(framework), arrays
    framework, arrays = inputs(*given)
    return _Arrays(framework), [*arrays, framework.full((), calls.as_int64(int(seed), "the seed"), "int64")]


def quantize(
    values: Array,
    format: FormatName,
    *,
    rule: Rule = "standard",
    layout: Layout = "dense",
    seed: int | Array | None = None,
    signs: int | None = None,
    tensor_scale: Array | None = None,
) -> Quantized:
    """Converts float32, float16 or bfloat16 values to a block format. Finite values read back finite.

    Blocks run along the last dimension, and tiles over the last two; a short one acts as if zeros followed. For blocks
    along the columns pass `values.T`, which is not copied. A NaN or an infinity makes all that share its scale NaN.

    Args:
        format: MX has a power of two for 32 values, and NVFP4 an e4m3 for 16 values. "nvfp4_16x16" gives NVFP4 whose
            scales are the same over 16 rows, so that a matrix and its transpose hold the same values. The fp8 formats
            have a float32 for 128 values, a tile, a row or the tensor.
        rule: How a scale follows from its block. "least_error" searches for the best. The others give the bytes of
            another library, and lose what it loses: "floor" is OCP's, and "rceil" rounds up to a power of two.
        layout: With "scaled_mm", the scales of a matrix are padded and ordered as torch.nn.functional.scaled_mm and
            cuBLAS read them.
        seed: Rounds stochastically, without bias. Use a new seed for each step. One int64 in an array on the values'
            device is read when the kernel runs, so it can change between the replays of a CUDA graph.
        signs: Rotates each block first: value i is negated if bit i is set, and the block is multiplied by a Hadamard
            matrix. A product of two tensors with the same signs stays the same. `dequantize` does not rotate back.
        tensor_scale: One float32 in an array, for NVFP4 and the formats with one scale, in place of the scale that
            the values would give. Values beyond its range saturate.

    Raises:
        ValueError: The format lacks this rule or option. The message says what it has.
    """
    arrays, (values, tensor_scale, seed) = _with_seed(seed, values, tensor_scale)
    signs = None if signs is None else calls.as_int64(signs, "the signs")
    shape = tuple(values.shape)
    given = seed is not None, signs is not None, tensor_scale is not None
    plan = calls.cached_plan(shape, values.dtype, format, rule, layout, *given)
    is_two_level = plan.shapes.format.is_two_level
    if is_two_level and tensor_scale is None:
        tensor_scale = calls.tensor_scale(arrays, plan, values, signs)
    elements, scales = calls.quantize(arrays, plan, values, tensor_scale, seed, signs)
    return Quantized(elements, scales, tensor_scale if is_two_level else None, format, shape, layout)


def dequantize(quantized: Quantized, dtype: DType = "float32") -> Array:
    """The values as float32, float16 or bfloat16, each rounded once."""
    elements, scales, tensor_scale, format, shape, layout = quantized
    framework, (elements, scales, tensor_scale) = inputs(elements, scales, tensor_scale)
    shapes = calls.cached_shapes(format, tuple(shape), layout)
    return calls.dequantize(_Arrays(framework), elements, scales, tensor_scale, format, tuple(shape), shapes, dtype)


def stochastic_cast(values: Array, dtype: DType, seed: int | Array) -> Array:
    """Rounds each float32, float16 or bfloat16 value to one of its two neighbours, so that the mean is the value.

    `dtype` is bfloat16, float16, float8_e4m3fn or float8_e5m2. An overflow is infinite, but e4m3 saturates. A result
    depends only on the seed, the value and its position in row-major order. The seed is as for `quantize`.
    """
    if seed is None:
        raise TypeError("the seed must be an integer or an array, not None")
    arrays, (values, seed) = _with_seed(seed, values)
    return calls.stochastic_cast(arrays, values, dtype, seed)
