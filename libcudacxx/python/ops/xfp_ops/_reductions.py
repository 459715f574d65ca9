"""Exact reductions of rows: by index, by segment and along an axis."""

import math
import operator
from typing import Any, Literal

from numpy.lib.array_utils import normalize_axis_index, normalize_axis_tuple

from . import _native
from ._frameworks import Array, DType, Framework, classify, dtype_name, inputs

Op = Literal["sum", "mean", "min", "max"]

_RESULT_TYPES = ("float32", "float16", "bfloat16")
_VALUE_TYPES = (*_RESULT_TYPES, "float8_e4m3fn", "float8_e5m2")


def _as_rows(framework: Framework, array: Array, axis: int) -> Array:
    """A matrix with a row for each position along the axis."""
    moved = framework.xp.moveaxis(array, axis, 0)
    return moved.reshape(moved.shape[0], math.prod(moved.shape[1:]))


def _from_rows(framework: Framework, rows: Array, shape: tuple[int, ...], axis: int) -> Array:
    """The inverse of _as_rows. `shape` gives the other axes."""
    return framework.xp.moveaxis(rows.reshape(len(rows), *shape[:axis], *shape[axis + 1 :]), 0, axis)


def _integers(framework: Framework, name: str, array: Array, kept: tuple[str, ...] = ("int64",)) -> Array:
    if array is None:
        return None
    if "int" not in dtype_name(array.dtype):
        raise TypeError(f"{name} must be integers, not {dtype_name(array.dtype)}")
    if array.ndim != 1:
        raise ValueError(f"{name} must have one dimension, not {array.ndim}")
    return array if dtype_name(array.dtype) in kept else framework.astype(array, "int64")


def _weights(framework: Framework, weights: Array) -> Array:
    if weights is None:
        return None
    if dtype_name(weights.dtype) not in _VALUE_TYPES:
        raise TypeError(f"weights must be float32 or narrower, not {dtype_name(weights.dtype)}")
    return framework.astype(weights, "float32")


def _typed(framework: Framework, values: Array, dtype: DType | None, is_plain_sum: bool) -> tuple[Array, str]:
    """The values as a compiled function takes them, and the results' type."""
    own = dtype_name(values.dtype)
    if own not in _VALUE_TYPES:
        raise TypeError(f"values must be {', '.join(_VALUE_TYPES[:-1])} or {_VALUE_TYPES[-1]}, not {own}")
    allowed = dict.fromkeys(name for name in (own, "float32") if name in _RESULT_TYPES)
    result = next(iter(allowed)) if dtype is None else dtype_name(dtype)
    if result not in allowed:
        raise TypeError(f"the results of {own} values must be {' or '.join(allowed)}, not {result}")
    return (values if own == result or is_plain_sum else framework.astype(values, "float32")), result


class ScatterPlan:
    """Indices, grouped once for many calls of `scatter_reduce` into tables of so many rows, on the same stream."""

    def __init__(self, indices: Array, rows: int) -> None:
        framework, (indices,) = inputs(indices)
        if operator.index(rows) < 0:
            raise ValueError(f"a table cannot have {rows} rows")
        self.rows = int(rows)
        self._scatter = framework.call(
            _native.function("reductions", "scatter_plan"),
            framework.allocator(),
            _integers(framework, "indices", indices, kept=("int32", "int64")),
            self.rows,
        )


def scatter_reduce(
    values: Array,
    indices: Array | ScatterPlan,
    table: Array | int,
    op: Op = "sum",
    *,
    axis: int = 0,
    source_rows: Array | None = None,
    weights: Array | None = None,
    overwrite: bool = False,
    dtype: DType | None = None,
    return_index: bool = False,
) -> Any:
    """Reduces row r of `values` into row `indices[r]` of a table. Each result is the exact one, rounded once.

    Args:
        values: float32, float16, bfloat16 or fp8. A row is what lies at one position along `axis`.
        indices: A vector of integers, or a plan that was made from one.
        table: An array to update in place, whose old value is one more term, except in a mean or with `overwrite`.
            For JAX a copy is updated. Or the number of rows of a new table, which has zeros where no index points.
        source_rows: Term i is row `source_rows[i]` of the values. Indices and weights then refer to terms.
        weights: A factor for each term of a sum or a mean. The products are not rounded.
        dtype: The type of a new table: that of the values, or float32, which is the default for fp8.
        return_index: For min and max, also return the lowest row of the values that holds each result, or -1.
    """
    is_new = getattr(table, "ndim", 0) == 0
    plan = indices if isinstance(indices, ScatterPlan) else None
    framework, (values, indices, source_rows, weights, old) = inputs(
        values, None if plan else indices, source_rows, weights, None if is_new else table
    )
    axis = normalize_axis_index(axis, values.ndim)
    shape = tuple(values.shape)
    if not is_new:
        if old.ndim != values.ndim or any(old.shape[d] != size for d, size in enumerate(shape) if d != axis):
            raise ValueError(f"the table's shape {tuple(old.shape)} must be {shape}, but for axis {axis}")
        if dtype is not None and dtype_name(dtype) != dtype_name(old.dtype):
            raise TypeError(f"dtype is {dtype_name(dtype)}, but the table is {dtype_name(old.dtype)}")
        dtype = old.dtype
    values, dtype = _typed(
        framework, _as_rows(framework, values, axis), dtype, op in ("sum", "mean") and weights is None
    )
    groups = () if plan else (_integers(framework, "indices", indices, kept=("int32", "int64")),)

    if is_new:
        rows = framework.full((operator.index(table), values.shape[1]), 0, dtype)
    else:
        table = classify(table)[1]
        rows = _as_rows(framework, framework.writable(table), axis)
    found = framework.full(tuple(rows.shape), -1, "int64") if return_index else None
    framework.call(
        plan._scatter if plan else _native.function("reductions", "scatter_reduce"),
        framework.allocator(),
        *groups,
        values,
        rows,
        op,
        is_new or overwrite,
        _integers(framework, "source_rows", source_rows),
        _weights(framework, weights),
        found,
    )
    results = _from_rows(framework, rows, shape, axis)
    results = results if is_new else framework.written(table, results)
    return (results, _from_rows(framework, found, shape, axis)) if return_index else results


def segmented_reduce(
    values: Array,
    offsets: Array,
    op: Op = "sum",
    *,
    axis: int = 0,
    source_rows: Array | None = None,
    weights: Array | None = None,
    dtype: DType | None = None,
    return_index: bool = False,
) -> Any:
    """Reduces the rows from `offsets[k]` up to `offsets[k + 1]` to row k, exactly. An empty segment gives 0.

    The other arguments are as for `scatter_reduce`.
    """
    framework, (values, offsets, source_rows, weights) = inputs(values, offsets, source_rows, weights)
    axis = normalize_axis_index(axis, values.ndim)
    shape = tuple(values.shape)
    values, dtype = _typed(
        framework, _as_rows(framework, values, axis), dtype, op in ("sum", "mean") and weights is None
    )
    offsets = _integers(framework, "offsets", offsets)

    rows = framework.empty((max(len(offsets) - 1, 0), values.shape[1]), dtype)
    found = framework.empty(tuple(rows.shape), "int64") if return_index else None
    framework.call(
        _native.function("reductions", "segmented_reduce"),
        framework.allocator(),
        offsets,
        values,
        rows,
        op,
        _integers(framework, "source_rows", source_rows),
        _weights(framework, weights),
        found,
    )
    results = _from_rows(framework, rows, shape, axis)
    return (results, _from_rows(framework, found, shape, axis)) if return_index else results


def reduce_along(
    values: Array,
    axis: int | tuple[int, ...] | None = None,
    op: Op = "sum",
    *,
    dtype: DType | None = None,
    return_index: bool = False,
) -> Any:
    """Reduces some axes, or all of them, exactly. No terms give 0.

    `dtype` and `return_index` are as for `scatter_reduce`. The index counts through the reduced axes in C order.
    """
    framework, (values,) = inputs(values)
    axes = tuple(sorted(range(values.ndim) if axis is None else normalize_axis_tuple(axis, values.ndim)))
    moved = framework.xp.moveaxis(values, axes, tuple(range(len(axes))))
    terms, shape = math.prod(moved.shape[: len(axes)]), tuple(moved.shape[len(axes) :])
    columns, dtype = _typed(framework, moved.reshape(terms, math.prod(shape)), dtype, op in ("sum", "mean"))

    results = framework.empty((columns.shape[1],), dtype)
    found = framework.empty((columns.shape[1],), "int64") if return_index else None
    framework.call(_native.function("reductions", "reduce_columns"), framework.allocator(), columns, results, op, found)
    return (results.reshape(shape), found.reshape(shape)) if found is not None else results.reshape(shape)
