"""Block quantization and stochastic rounding as PyTorch operators."""

from collections.abc import Sequence
from typing import Any, NoReturn

import torch
from torch import Tensor

from .. import _block_calls as calls
from .. import _native
from .._block_formats import FormatName, Layout, Rule, Shape, shapes_of
from .._blocks import Quantized
from ._operator import operator

_TWO_LEVEL = ("nvfp4", "nvfp4_16x16")


class _Tensors:
    """PyTorch as the calls need it. New tensors go to the device of the given one."""

    def __init__(self, like: Tensor) -> None:
        self.like = like

    def empty(self, shape: Shape, dtype: str) -> Tensor:
        return self.like.new_empty(size=shape, dtype=getattr(torch, dtype))  # PyTorch parses a named size faster

    def full(self, shape: Shape, value: int, dtype: str) -> Tensor:
        return self.like.new_full(size=shape, fill_value=value, dtype=getattr(torch, dtype))

    def astype(self, array: Tensor, dtype: str) -> Tensor:
        return array.to(getattr(torch, dtype))

    def contiguous(self, array: Tensor) -> Tensor:
        return array.contiguous()

    def run(self, function: str, *arguments: Any) -> Any:
        return _native.function("blocks", function)(torch.get_num_threads(), *arguments)


class _Fakes(_Tensors):
    """With these, the calls check their arguments and make their results, but compute nothing."""

    def run(self, function: str, *arguments: Any) -> Any:
        return True


def _save_nothing(ctx: Any, inputs: Any, output: Any) -> None:
    ctx.set_materialize_grads(False)  # PyTorch cannot fill a tensor of fp4 with zeros.


def _no_gradient(ctx: Any, *gradients: Tensor) -> NoReturn:
    raise RuntimeError(
        "quantize and dequantize have no gradient. Use fake_quantize, whose gradient passes straight through, "
        "call them in a torch.autograd.Function of your own, or detach their inputs."
    )


@operator(lambda values, signs: values.new_empty((), dtype=torch.float32), _save_nothing, _no_gradient)
def _nvfp4_tensor_scale(values: Tensor, signs: int | None) -> Tensor:
    plan = calls.cached_plan(values.shape, values.dtype, "nvfp4", "standard", "dense", False, signs is not None, False)
    return calls.tensor_scale(_Tensors(values), plan, values, signs)


def _fake_of_quantize(
    values: Tensor, format: str, rule: str, layout: str, tensor_scale: Any, seed: Any, signs: int | None
) -> tuple[Tensor, Tensor]:
    given = seed is not None, signs is not None, tensor_scale is not None
    plan = calls.plan(values.shape, values.dtype, format, rule, layout, *given)
    return calls.quantize(_Fakes(values), plan, values, tensor_scale, seed, signs)


@operator(_fake_of_quantize, _save_nothing, _no_gradient)
def _quantize(
    values: Tensor,
    format: str,
    rule: str,
    layout: str,
    tensor_scale: Tensor | None,
    seed: Tensor | None,
    signs: int | None,
) -> tuple[Tensor, Tensor]:
    given = seed is not None, signs is not None, tensor_scale is not None
    plan = calls.cached_plan(values.shape, values.dtype, format, rule, layout, *given)
    return calls.quantize(_Tensors(values), plan, values, tensor_scale, seed, signs)


def _fake_of_dequantize(
    elements: Tensor, scales: Tensor, tensor_scale: Any, format: str, shape: Sequence[int], layout: str, dtype: Any
) -> Tensor:
    shapes = shapes_of(format, tuple(shape), layout)
    return calls.dequantize(_Fakes(elements), elements, scales, tensor_scale, format, tuple(shape), shapes, dtype)


@operator(_fake_of_dequantize, _save_nothing, _no_gradient)
def _dequantize(
    elements: Tensor,
    scales: Tensor,
    tensor_scale: Tensor | None,
    format: str,
    shape: Sequence[int],
    layout: str,
    dtype: torch.dtype,
) -> Tensor:
    shapes = calls.cached_shapes(format, tuple(shape), layout)
    return calls.dequantize(_Tensors(elements), elements, scales, tensor_scale, format, tuple(shape), shapes, dtype)


def _save_type(ctx: Any, inputs: Any, output: Any) -> None:
    ctx.dtype = inputs[0].dtype


@operator(
    lambda values, dtype, seed: calls.stochastic_cast(_Fakes(values), values, dtype, seed),
    _save_type,
    lambda ctx, gradient: (gradient.to(ctx.dtype), None, None),
)
def _stochastic_cast(values: Tensor, dtype: torch.dtype, seed: Tensor) -> Tensor:
    return calls.stochastic_cast(_Tensors(values), values, dtype, seed)


def _check_tensor(argument: Any, what: str) -> None:
    if not isinstance(argument, Tensor):
        raise TypeError(f"{what} must be a tensor, not {type(argument).__name__}")


def _seed_on(values: Tensor, seed: int | Tensor) -> Tensor:
    if isinstance(seed, Tensor):
        return seed
    return values.new_full(size=(), fill_value=calls.as_int64(seed, "the seed"), dtype=torch.int64)


def quantize(
    values: Tensor,
    format: FormatName,
    *,
    rule: Rule = "standard",
    layout: Layout = "dense",
    seed: int | Tensor | None = None,
    signs: int | None = None,
    tensor_scale: Tensor | None = None,
) -> Quantized:
    """`xfp_ops.quantize` as an operator.

    It has no gradient, so a backward pass through it raises, as does torch.compile where it traces one.

    For `torch.nn.functional.scaled_mm`, quantize a and b with `layout="scaled_mm"`, and pass `a.elements`,
    `b.elements.T` and both `scales` as they are. Only with a scale a row, pass `b.scales.T`.
    """
    _check_tensor(values, "the values")
    if seed is not None:
        seed = _seed_on(values, seed)
    if signs is not None:
        signs = calls.as_int64(signs, "the signs")
    is_two_level = format in _TWO_LEVEL
    if tensor_scale is not None:
        _check_tensor(tensor_scale, "the tensor scale")
    elif is_two_level:
        tensor_scale = _nvfp4_tensor_scale(values, signs)
    elements, scales = _quantize(values, format, rule, layout, tensor_scale, seed, signs)
    return Quantized(elements, scales, tensor_scale if is_two_level else None, format, values.shape, layout)


def dequantize(quantized: Quantized, dtype: torch.dtype = torch.float32) -> Tensor:
    """`xfp_ops.dequantize` as an operator. It has no gradient, and a backward pass through it raises."""
    return _dequantize(*quantized, dtype)


class _StraightThrough(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(values: Tensor, format: FormatName, rule: Rule, seed: int | Tensor | None) -> Tensor:
        return dequantize(quantize(values, format, rule=rule, seed=seed), values.dtype)

    @staticmethod
    def setup_context(ctx: Any, inputs: Any, output: Any) -> None:
        pass

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None, None, None]:
        return gradient, None, None, None


def fake_quantize(
    values: Tensor, format: FormatName, *, rule: Rule = "standard", seed: int | Tensor | None = None
) -> Tensor:
    """The values quantized and read back in their own type. The gradient passes straight through."""
    return _StraightThrough.apply(values, format, rule, seed)


def stochastic_cast(values: Tensor, dtype: torch.dtype, seed: int | Tensor) -> Tensor:
    """`xfp_ops.stochastic_cast` as an operator.

    The gradient passes straight through. As after `Tensor.to`, autograd first rounds it to the result's type.
    """
    _check_tensor(values, "the values")
    return _stochastic_cast(values, dtype, _seed_on(values, seed))
