"""Makes a PyTorch operator of a function that calls a compiled one."""

import functools
from collections.abc import Callable
from typing import Any

import torch
from torch.autograd import forward_ad

from .. import _native

# Older ones do not hand their stream and their allocator to a compiled function.
if torch.__version__ < "2.10":
    raise ImportError(f"xfp_ops.torch needs PyTorch 2.10 or newer, not {torch.__version__}")

Function = Callable[..., Any]


class IndexRangeError(IndexError, RuntimeError):
    """An index is out of range. The functions that we replace raise one base or the other."""


def native(library: str, name: str) -> Function:
    """A compiled function of tensors, with PyTorch's number of threads and its kinds of error."""

    def call(*arguments: Any) -> Any:
        try:
            return _native.function(library, name)(torch.get_num_threads(), *arguments)
        except IndexError as error:
            raise IndexRangeError(*error.args) from None
        except (TypeError, ValueError) as error:
            raise RuntimeError(*error.args) from None

    return call


def autocast(tensor: torch.Tensor, to_float32: bool = False) -> torch.Tensor:
    """Under autocast, a tensor of its own 16-bit type, or of float32, for an operator that PyTorch would cast."""
    device = "cuda" if tensor.is_cuda else "cpu"
    if not torch.is_autocast_enabled(device) or tensor.dtype not in (torch.float16, torch.bfloat16, torch.float32):
        return tensor
    return tensor.to(torch.float32 if to_float32 else torch.get_autocast_dtype(device))


def _is_traced() -> bool:
    """Whether something records or transforms the operators that run."""
    return bool(
        torch._C._len_torch_dispatch_stack()
        or torch._C._are_functorch_transforms_active()
        or torch._C._get_tracing_state()
        or torch._C._is_torch_function_mode_enabled()
    )


def _refuse_tangents(arguments: tuple[Any, ...]) -> None:
    """PyTorch would drop them in silence."""
    if any(isinstance(each, torch.Tensor) and forward_ad.unpack_dual(each).tangent is not None for each in arguments):
        raise NotImplementedError("xfp's operators have no forward-mode derivatives")


def operator(
    fake: Function, save: Function | None = None, backward: Function | None = None, mutates: tuple[str, ...] = ()
) -> Callable[[Function], Function]:
    """Registers a function as torch.ops.xfp.NAME. Its parameters are positional, and its annotations give the schema.

    `fake` makes the results without computing them. `save(ctx, inputs, output)` and `backward(ctx, *gradients)` are as
    for torch.library.register_autograd. `mutates` names the parameters that the function writes.

    PyTorch's dispatcher costs several times a small kernel's launch, so plain eager calls go around it.
    """

    def define(run: Function) -> Function:
        registered = torch.library.custom_op(f"xfp::{run.__name__.lstrip('_')}", run, mutates_args=mutates)
        registered.register_fake(fake)
        written = [run.__code__.co_varnames.index(name) for name in mutates]
        annotations = run.__annotations__
        tensors = [i for i, name in enumerate(annotations) if name != "return" and "Tensor" in str(annotations[name])]
        differentiable = registered

        if save and backward:
            registered.register_autograd(backward, setup_context=save)

            def forward(ctx: Any, *arguments: Any) -> Any:
                output = run(*arguments)
                save(ctx, arguments, output)
                return output

            methods = {"forward": staticmethod(forward), "backward": staticmethod(backward)}
            function: Any = type(run.__name__.lstrip("_"), (torch.autograd.Function,), methods)
            differentiable = super(torch.autograd.Function, function).apply  # Its own only adds functorch's steps.

        @functools.wraps(run)
        def call(*arguments: Any) -> Any:
            if torch.compiler.is_compiling():
                return registered(*arguments)
            if forward_ad._current_level >= 0:
                _refuse_tangents(arguments)
            if _is_traced():
                return registered(*arguments)
            needs_gradient = False
            for position in tensors:
                if (tensor := arguments[position]) is not None:
                    if type(tensor) not in _PLAIN or tensor.is_meta or tensor.is_neg():
                        return registered(*arguments)
                    needs_gradient |= tensor.requires_grad
            if needs_gradient and torch.is_grad_enabled():
                return differentiable(*arguments)
            output = run(*arguments)
            for position in written:
                torch._C._increment_version((arguments[position],))
            return output

        return call

    return define


_PLAIN = (torch.Tensor, torch.nn.Parameter)
