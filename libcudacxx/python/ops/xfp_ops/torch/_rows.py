"""The norms and softmaxes of torch.nn.functional. A row's result depends on neither the batch nor the device."""

import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from .._rows import FLOAT32_EPSILON
from ._operator import autocast, native, operator

_TYPES = (torch.float32, torch.float16, torch.bfloat16)

# Autocast runs these in float32 on a GPU, and leaves them alone on the CPU. Older versions leave out rms_norm.
_AUTOCAST_WIDENS_RMS_NORM = torch._C._dispatch_has_kernel_for_dispatch_key("aten::rms_norm", "AutocastCUDA")

_run_norm = native("rows", "norm_forward")
_run_norm_backward = native("rows", "norm_backward")
_norm_scratch_bytes = native("rows", "norm_scratch_bytes")
_run_softmax = native("rows", "softmax_forward")
_run_softmax_backward = native("rows", "softmax_backward")


def _like(tensor: Tensor, *_: Any) -> Tensor:
    return tensor.new_empty(tensor.shape)


def _dense(tensor: Tensor | None) -> Tensor | None:
    return None if tensor is None else tensor.contiguous()


def _new_norm_gradients(
    gradient: Tensor, input: Tensor, weight: Tensor | None, bias: Tensor | None, *_: Any
) -> tuple[Tensor, Tensor, Tensor]:
    """An operator cannot return None, so an absent parameter's gradient is empty."""
    of_weight, of_bias = (input.new_empty(0) if p is None else _like(p) for p in (weight, bias))
    return _like(input), of_weight, of_bias


@operator(_new_norm_gradients)
def _norm_backward(
    gradient: Tensor,
    input: Tensor,
    weight: Tensor | None,
    bias: Tensor | None,
    width: int,
    eps: float,
    is_centered: bool,
    sums_columns: bool,
) -> tuple[Tensor, Tensor, Tensor]:
    results = of_input, of_weight, of_bias = _new_norm_gradients(gradient, input, weight, bias)
    scratch = input.new_empty(
        _norm_scratch_bytes(input.numel() // (width or 1), width, sums_columns), dtype=torch.uint8
    )
    _run_norm_backward(
        gradient.contiguous(),
        input.contiguous(),
        _dense(weight),
        of_input,
        of_weight if sums_columns and weight is not None else None,
        of_bias if sums_columns and bias is not None else None,
        scratch,
        width,
        eps,
        is_centered,
    )
    return results if sums_columns else (of_input, of_weight.zero_(), of_bias.zero_())


def _save_norm(ctx: Any, inputs: tuple[Any, ...], output: Tensor) -> None:
    ctx.save_for_backward(*inputs[:3])
    ctx.options = inputs[3:]


def _norm_gradients(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
    needed = ctx.needs_input_grad[:3]
    results = _norm_backward(gradient, *ctx.saved_tensors, *ctx.options, needed[1] or needed[2])
    return *(result if is_needed else None for result, is_needed in zip(results, needed, strict=True)), None, None, None


@operator(_like, _save_norm, _norm_gradients)
def _norm(
    input: Tensor, weight: Tensor | None, bias: Tensor | None, width: int, eps: float, is_centered: bool
) -> Tensor:
    input = input.contiguous()
    output = torch.empty_like(input)
    _run_norm(input, _dense(weight), _dense(bias), output, width, eps, is_centered)
    return output


@operator(_like)
def _softmax_backward(gradient: Tensor, output: Tensor, is_log: bool) -> Tensor:
    result = _like(gradient)
    _run_softmax_backward(gradient.contiguous(), output.contiguous(), result, output.shape[-1], is_log)
    return result


def _save_softmax(ctx: Any, inputs: tuple[Any, ...], output: Tensor) -> None:
    ctx.save_for_backward(output)
    ctx.is_log = inputs[1]


def _softmax_gradients(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
    return _softmax_backward(gradient, *ctx.saved_tensors, ctx.is_log), None


@operator(_like, _save_softmax, _softmax_gradients)
def _softmax(input: Tensor, is_log: bool) -> Tensor:
    input = input.contiguous()
    output = torch.empty_like(input)
    _run_softmax(input, output, input.shape[-1], is_log)
    return output


def _refuse_type(name: str, tensor: Tensor) -> None:
    raise NotImplementedError(f"{name} takes float32, float16 or bfloat16, not {tensor.dtype}")


def _width(name: str, input: Tensor, normalized_shape: Sequence[int], *parameters: Tensor | None) -> int:
    shape = tuple(normalized_shape)
    if input.dtype not in _TYPES:
        _refuse_type(name, input)
    if not shape or input.shape[-len(shape) :] != shape:
        error = ValueError if name == "rms_norm" and input.dim() < len(shape) else RuntimeError
        raise error(f"normalized_shape must be one or more last sizes of {list(input.shape)}, not {list(shape)}")
    for parameter in parameters:
        if parameter is not None and parameter.shape != shape:
            raise RuntimeError(f"a weight or bias must have the shape {list(shape)}, not {list(parameter.shape)}")
    return math.prod(shape)


def _is_autocast(input: Tensor) -> bool:
    return bool(input.is_cuda and torch.is_autocast_enabled("cuda"))


def rms_norm(
    input: Tensor, normalized_shape: Sequence[int], weight: Tensor | None = None, eps: float | None = None
) -> Tensor:
    """As torch.nn.functional.rms_norm, for float32, float16 and bfloat16. There is no second derivative."""
    width = _width("rms_norm", input, normalized_shape, weight)
    if _AUTOCAST_WIDENS_RMS_NORM and _is_autocast(input):
        input = autocast(input, to_float32=True)
    if weight is not None and weight.dtype != input.dtype:
        weight = weight.float()
    result: Tensor = _norm(input, weight, None, width, FLOAT32_EPSILON if eps is None else eps, False)
    return result


def layer_norm(
    input: Tensor,
    normalized_shape: Sequence[int],
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    eps: float = 1e-5,
) -> Tensor:
    """As torch.nn.functional.layer_norm, for float32, float16 and bfloat16. There is no second derivative.

    The weight and the bias may be float32 beside a 16-bit input, also on a GPU.
    """
    width = _width("layer_norm", input, normalized_shape, weight, bias)
    if _is_autocast(input):
        input = autocast(input, to_float32=True)
        weight, bias = (None if p is None else autocast(p, to_float32=True) for p in (weight, bias))
    result: Tensor = _norm(input, weight, bias, width, eps, True)
    return result


def _along(name: str, input: Tensor, dim: int | None, stacklevel: int, dtype: torch.dtype | None) -> Tensor:
    rank = input.dim()
    if dim is None:
        dim = torch.nn.functional._get_softmax_dim(name, rank, stacklevel + 1)
    if dtype is not None:
        input = input.to(dtype)
    elif _is_autocast(input):
        input = autocast(input, to_float32=True)
    if input.dtype not in _TYPES:
        _refuse_type(name, input)
    is_log = name == "log_softmax"
    result: Tensor
    if rank == 0:
        result = _softmax(input.unsqueeze(dim), is_log).squeeze(0)
    elif dim == -1 or dim == rank - 1:
        result = _softmax(input, is_log)
    else:
        result = _softmax(input.transpose(dim, -1), is_log).transpose(dim, -1).contiguous()
    return result


def softmax(input: Tensor, dim: int | None = None, _stacklevel: int = 3, dtype: torch.dtype | None = None) -> Tensor:
    """As torch.nn.functional.softmax, for float32, float16 and bfloat16. There is no second derivative.

    In a row of up to 32,768 values, padding with -inf changes no bit of the others, wherever it stands.
    """
    return _along("softmax", input, dim, _stacklevel, dtype)


def log_softmax(
    input: Tensor, dim: int | None = None, _stacklevel: int = 3, dtype: torch.dtype | None = None
) -> Tensor:
    """As torch.nn.functional.log_softmax. See `softmax`."""
    return _along("log_softmax", input, dim, _stacklevel, dtype)
