"""Norms and softmaxes. A row's result depends on neither the rest of the batch nor the device."""

import math
import operator
from collections.abc import Sequence
from typing import TypeAlias

from . import _native
from ._frameworks import Array, Framework, dtype_name, inputs

Axis: TypeAlias = int | Sequence[int]

FLOAT32_EPSILON = 2.0**-23


class _Rows:
    """An array with the given axes moved to its end, where they make up the rows."""

    def __init__(self, framework: Framework, array: Array, axis: Axis) -> None:
        given = [operator.index(a) for a in (axis if isinstance(axis, Sequence) else [axis])]
        if not all(-array.ndim <= a < array.ndim for a in given):
            raise IndexError(f"axis {axis} is out of range for an array of {array.ndim} dimensions")
        self.axes = tuple(a % array.ndim for a in given)
        if len(set(self.axes)) != len(self.axes):
            raise ValueError(f"axis {axis} names a dimension twice")
        self.framework = framework
        self.last = tuple(range(array.ndim - len(self.axes), array.ndim))
        self.shape = tuple(array.shape[a] for a in self.axes)
        self.values = framework.contiguous(self._move(array, self.axes, self.last))

    def parameter(self, name: str, array: Array | None) -> Array | None:
        if array is not None and tuple(array.shape) != self.shape:
            raise ValueError(f"the {name} must have the shape {self.shape}, not {tuple(array.shape)}")
        if array is not None and array.dtype != self.values.dtype and dtype_name(array.dtype).endswith("float16"):
            array = self.framework.astype(array, "float32")
        return None if array is None else self.framework.contiguous(array)

    def restore(self, result: Array) -> Array:
        return self._move(result, self.last, self.axes)

    def _move(self, array: Array, source: tuple[int, ...], target: tuple[int, ...]) -> Array:
        return array if source == target else self.framework.xp.moveaxis(array, source, target)


def _norm(x: Array, weight: Array | None, bias: Array | None, eps: float, axis: Axis, is_centered: bool) -> Array:
    framework, (x, weight, bias) = inputs(x, weight, bias)
    rows = _Rows(framework, x, axis)
    weight, bias = rows.parameter("weight", weight), rows.parameter("bias", bias)
    result = framework.empty(tuple(rows.values.shape), x.dtype)
    forward = _native.function("rows", "norm_forward")
    framework.call(forward, rows.values, weight, bias, result, math.prod(rows.shape), float(eps), is_centered)
    return rows.restore(result)


def _softmax(x: Array, axis: Axis, is_log: bool) -> Array:
    framework, (x,) = inputs(x)
    rows = _Rows(framework, x, axis)
    result = framework.empty(tuple(rows.values.shape), x.dtype)
    framework.call(_native.function("rows", "softmax_forward"), rows.values, result, math.prod(rows.shape), is_log)
    return rows.restore(result)


def rms_norm(x: Array, weight: Array | None = None, *, eps: float = FLOAT32_EPSILON, axis: Axis = -1) -> Array:
    """x / sqrt(mean(x ** 2) + eps) * weight, with the mean over one axis or several.

    x is float32, float16 or bfloat16, and so is the result, which is computed in float32. The weight may have another
    of those types, and has the shape of the axes.
    """
    return _norm(x, weight, None, eps, axis, False)


def layer_norm(
    x: Array, weight: Array | None = None, bias: Array | None = None, *, eps: float = 1e-5, axis: Axis = -1
) -> Array:
    """(x - mean(x)) / sqrt(var(x) + eps) * weight + bias. Types and shapes are as for `rms_norm`."""
    return _norm(x, weight, bias, eps, axis, True)


def softmax(x: Array, axis: Axis = -1) -> Array:
    """exp(x) / sum(exp(x)), with the sum over one axis or several. Types are as for `rms_norm`.

    -inf masks a value. A row that holds nothing else, or holds +inf or NaN, gives NaN.
    """
    return _softmax(x, axis, False)


def log_softmax(x: Array, axis: Axis = -1) -> Array:
    """The logarithm of `softmax`, which stays finite where that underflows."""
    return _softmax(x, axis, True)
