"""What the operators need from each framework: to make its arrays, and to hand them to a compiled function."""

import sys
from typing import Any, TypeAlias

import ml_dtypes  # noqa: F401 (it teaches NumPy the names of the small types)
import numpy as np
import tvm_ffi

from . import _native

Array: TypeAlias = Any
DType: TypeAlias = Any


def dtype_name(dtype: DType) -> str:
    """The name that all frameworks give a type, such as "bfloat16" or "float8_e4m3fn"."""
    return str(dtype).removeprefix("torch.") if type(dtype).__module__ == "torch" else str(np.dtype(dtype).name)


class Framework:
    """NumPy, and the base of the others. New arrays go to the device of the array that it was made from."""

    name = "NumPy"

    def __init__(self, array: Array) -> None:
        self.xp: Any = np

    def readable(self, array: Array) -> Array:
        """The array, or a copy of it where the compiled functions cannot read it as it lies."""
        is_plain = array.flags.aligned and array.dtype.isnative and min(array.strides, default=0) >= 0
        return np.asarray(array) if is_plain else np.array(array, array.dtype.newbyteorder("="), order="C")

    def writable(self, array: Array) -> Array:
        """What to write in order to update the array in place. Pass that to `written` afterwards."""
        if not array.flags.writeable:
            raise ValueError("the array to update is read-only")
        return self.readable(array)

    def written(self, array: Array, updated: Array) -> Array:
        """The array, after `writable(array)` was updated."""
        if not self.xp.may_share_memory(array, updated):
            array[...] = updated
        return array

    def contiguous(self, array: Array) -> Array:
        return self.xp.asarray(array, order="C")

    def astype(self, array: Array, dtype: DType) -> Array:
        return array.astype(dtype_name(dtype), copy=False)

    def empty(self, shape: tuple[int, ...], dtype: DType) -> Array:
        return self.xp.empty(shape, dtype_name(dtype))

    def full(self, shape: tuple[int, ...], value: int, dtype: DType) -> Array:
        return self.xp.full(shape, value, dtype_name(dtype))

    def allocator(self) -> Any:
        """The argument from which a compiled function takes its scratch memory."""
        return lambda size: self._export(self.empty((size,), "uint8"))

    def call(self, function: Any, *arguments: Any) -> Any:
        """Calls one of `_native.function`, with the number of threads and then the arguments."""
        return function(_native.cpu_threads(), *(self._export(a) if hasattr(a, "__dlpack__") else a for a in arguments))

    def _export(self, array: Array) -> Any:
        name = dtype_name(array.dtype)
        if name.startswith(("bfloat", "float8")):
            bits = self._export(array.view(f"uint{8 * array.itemsize}"))
            return _native.function("exchange", "retyped")(bits, tvm_ffi.dtype(name))
        return tvm_ffi.from_dlpack(self._capsule(array))

    def _capsule(self, array: Array) -> Any:
        return array.__dlpack__(max_version=(1, 0))  # the first version that takes a read-only array


class CuPy(Framework):
    name = "CuPy"

    def __init__(self, array: Array) -> None:
        self.xp = sys.modules["cupy"]
        self.device = array.device

    def readable(self, array: Array) -> Array:
        return array if min(array.strides, default=0) >= 0 else array.copy()

    def writable(self, array: Array) -> Array:
        return self.readable(array)

    # CuPy can view bytes as fp8, but can neither make nor copy an array of it.
    def contiguous(self, array: Array) -> Array:
        if array.itemsize == 1:
            return super().contiguous(array.view("uint8")).view(array.dtype)
        return super().contiguous(array)

    def empty(self, shape: tuple[int, ...], dtype: DType) -> Array:
        with self.device:
            if (name := dtype_name(dtype)).startswith("float8"):
                return super().empty(shape, "uint8").view(name)
            return super().empty(shape, dtype)

    def full(self, shape: tuple[int, ...], value: int, dtype: DType) -> Array:
        with self.device:
            return super().full(shape, value, dtype)

    def call(self, function: Any, *arguments: Any) -> Any:
        stream = self.xp.cuda.get_current_stream(self.device.id)
        with self.device, tvm_ffi.use_raw_stream(tvm_ffi.device("cuda", self.device.id), stream.ptr):
            return super().call(function, *arguments)

    def _capsule(self, array: Array) -> Any:
        return array.__dlpack__(stream=-1)  # We run on its stream, so nothing needs to wait.


class Jax(Framework):
    """Its arrays never change, so we write only into new ones, before anything else sees them."""

    name = "JAX"

    def __init__(self, array: Array) -> None:
        self.jax = sys.modules["jax"]
        self.xp = self.jax.numpy
        self.device = self.readable(array).device

    def readable(self, array: Array) -> Array:
        if isinstance(array, self.jax.core.Tracer):
            raise TypeError("xfp_ops takes JAX's concrete arrays. Under jit, call it through jax.pure_callback.")
        return array

    def writable(self, array: Array) -> Array:
        return self.readable(array).copy()

    def written(self, array: Array, updated: Array) -> Array:
        return updated

    def contiguous(self, array: Array) -> Array:
        return array

    def astype(self, array: Array, dtype: DType) -> Array:
        with self.jax.enable_x64(True):
            return super().astype(array, dtype)

    def empty(self, shape: tuple[int, ...], dtype: DType) -> Array:
        return self.full(shape, 0, dtype)

    def full(self, shape: tuple[int, ...], value: int, dtype: DType) -> Array:
        with self.jax.enable_x64(True):
            return self.xp.full(shape, value, dtype_name(dtype), device=self.device)

    def call(self, function: Any, *arguments: Any) -> Any:
        result = super().call(function, *arguments)
        _native.function("exchange", "wait_for")(self._export(next(a for a in arguments if hasattr(a, "__dlpack__"))))
        return result

    def _export(self, array: Array) -> Any:
        return tvm_ffi.from_dlpack(array.block_until_ready())


class PyTorch(Framework):
    """Its tensors bring their own stream and allocator to a compiled function."""

    name = "PyTorch"

    def __init__(self, array: Array) -> None:
        self.xp = sys.modules["torch"]
        self.device = array.device

    def readable(self, array: Array) -> Array:
        if array.requires_grad and self.xp.is_grad_enabled():
            raise TypeError("this tensor needs a gradient, which only the operators of xfp_ops.torch give")
        return array.resolve_neg()

    def writable(self, array: Array) -> Array:
        return self.readable(array)

    def written(self, array: Array, updated: Array) -> Array:
        self.xp.autograd.graph.increment_version(array)
        return array if updated is array else array.copy_(updated)

    def contiguous(self, array: Array) -> Array:
        return array.contiguous()

    def astype(self, array: Array, dtype: DType) -> Array:
        return array.to(getattr(self.xp, dtype_name(dtype)))

    def empty(self, shape: tuple[int, ...], dtype: DType) -> Array:
        return self.xp.empty(shape, dtype=getattr(self.xp, dtype_name(dtype)), device=self.device)

    def full(self, shape: tuple[int, ...], value: int, dtype: DType) -> Array:
        return self.xp.full(shape, value, dtype=getattr(self.xp, dtype_name(dtype)), device=self.device)

    def allocator(self) -> Any:
        return None

    def call(self, function: Any, *arguments: Any) -> Any:
        return function(self.xp.get_num_threads(), *arguments)


_ARRAY_TYPES = (("torch", "Tensor", PyTorch), ("cupy", "ndarray", CuPy), ("jax", "Array", Jax))


def classify(array: Array) -> tuple[type[Framework], Array]:
    """An array's framework, and the array. That of a foreign library becomes a view in NumPy or CuPy."""
    for module, name, framework in _ARRAY_TYPES:
        if sys.modules.get(module) and isinstance(array, getattr(sys.modules[module], name)):
            return framework, array
    if isinstance(array, np.ndarray | np.generic):
        return Framework, np.asarray(array)
    if not hasattr(array, "__dlpack__"):
        raise TypeError(f"expected an array, not {type(array).__name__}")
    if array.__dlpack_device__()[0] == tvm_ffi.DLDeviceType.kDLCPU:
        return Framework, np.from_dlpack(array)
    import cupy

    return CuPy, cupy.from_dlpack(array)


def inputs(first: Array, *others: Array | None) -> tuple[Framework, list[Array]]:
    """The arrays' framework, and the arrays made readable."""
    kind, first = classify(first)
    framework = kind(first)
    arrays = [framework.readable(first)]
    for other in others:
        if other is not None:
            other_kind, other = classify(other)
            if other_kind is not kind:
                raise TypeError(f"all arrays must be of one framework, not of {kind.name} and {other_kind.name}")
            other = framework.readable(other)
        arrays.append(other)
    return framework, arrays
