"""The registered operators behind the scatters. They take matrices, and their gradients are made of each other."""

from typing import Any

import torch
from torch import Tensor

from ._operator import native, operator

_scatter_reduce = native("reductions", "scatter_reduce")
_segmented_reduce = native("reductions", "segmented_reduce")


def _reduce(
    values: Tensor,
    groups: Tensor,
    rows: int | None,
    op: str,
    initial: Tensor | None,
    source_rows: Tensor | None = None,
    weights: Tensor | None = None,
    found: Tensor | None = None,
) -> Tensor:
    if rows is None:
        results = _shaped(values, groups, rows)
        _segmented_reduce(None, groups, values, results, op, source_rows, weights, found)
        return results
    if initial is None:
        results = values.new_zeros((rows, *values.shape[1:]))
    else:
        results = initial.clone(memory_format=torch.contiguous_format)
    _scatter_reduce(None, groups, values, results, op, initial is None, source_rows, weights, found)
    return results


def _shaped(values: Tensor, groups: Tensor, rows: int | None, *_: Any) -> Tensor:
    return values.new_empty((groups.shape[0] - 1 if rows is None else rows, *values.shape[1:]))


def _column(vector: Tensor, like: Tensor) -> Tensor:
    """A vector that broadcasts along the rows of a matrix, or of a vector."""
    return vector.unsqueeze(1) if like.dim() == 2 else vector


def count_terms(indices: Tensor, rows: int) -> Tensor:
    """How often each row is named, but at least 1."""
    return indices.new_zeros(rows).index_add_(0, indices, torch.ones_like(indices)).clamp_(min=1)


def _save_division(ctx: Any, inputs: tuple[Tensor, Tensor], output: Tensor) -> None:
    ctx.save_for_backward(inputs[1])


def _backward_of_division(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
    return divide_rows(gradient, ctx.saved_tensors[0]), None


@operator(lambda table, _: table.new_empty(table.shape), _save_division, _backward_of_division)
def divide_rows(table: Tensor, counts: Tensor) -> Tensor:
    """An operator of its own, because torch.compile would approximate the quotients."""
    return torch.div(table, _column(counts.float(), table), out=table.new_empty(table.shape))


def _save_sum(ctx: Any, inputs: tuple[Any, ...], output: Tensor) -> None:
    values, groups, ctx.rows, ctx.op, _, source_rows, weights, ctx.averages_gradients = inputs
    ctx.value_rows = values.shape[0]
    ctx.save_for_backward(
        values if weights is not None and weights.requires_grad else None, groups, source_rows, weights
    )


def _backward_of_sum(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
    values, groups, source_rows, weights = ctx.saved_tensors
    by_row, row_of_term = gradient, groups
    if ctx.op == "mean":
        counts = groups.diff().clamp(min=1) if ctx.rows is None else count_terms(groups, ctx.rows)
        by_row = divide_rows(gradient, counts)
    if ctx.rows is None:
        # A term before the first offset or after the last one gets a row of zeros.
        terms = ctx.value_rows if source_rows is None else source_rows.shape[0]
        row_of_term = torch.searchsorted(groups.contiguous(), torch.arange(terms, device=groups.device), right=True)
        zeros = by_row.new_zeros((1, *by_row.shape[1:]))
        by_row = torch.cat((zeros, by_row, zeros))

    of_values = of_weights = None
    if ctx.needs_input_grad[0] and source_rows is not None:
        op = "mean" if ctx.averages_gradients else "sum"
        of_values = reduce_rows(by_row, source_rows, ctx.value_rows, op, None, row_of_term, weights, False)
    elif ctx.needs_input_grad[0]:
        of_values = gather_rows(by_row, row_of_term)
        if weights is not None:
            of_values = (of_values * _column(weights, of_values)).to(gradient.dtype)
    if values is not None:
        terms = values if source_rows is None else gather_rows(values, source_rows)
        products = gather_rows(by_row, row_of_term).float() * terms.float()
        starts = torch.arange(products.shape[0] + 1, device=groups.device) * products.shape[1]
        of_weights = reduce_rows(products.flatten(), starts, None, "sum", None, None, None, False)
    return of_values, None, None, None, gradient if ctx.needs_input_grad[4] else None, None, of_weights, None


@operator(_shaped, _save_sum, _backward_of_sum)
def reduce_rows(
    values: Tensor,
    groups: Tensor,
    rows: int | None,
    op: str,
    initial: Tensor | None,
    source_rows: Tensor | None,
    weights: Tensor | None,
    averages_gradients: bool,
) -> Tensor:
    """A sum or a mean. `groups` are indices into so many rows, or offsets if `rows` is None.

    Only a sum by indices has initial values. With `averages_gradients`, a source row gets the mean of its gradients.
    """
    return _reduce(values, groups, rows, op, initial, source_rows, weights)


def _shaped_with_rows(values: Tensor, groups: Tensor, rows: int | None, *_: Any) -> tuple[Tensor, Tensor]:
    results = _shaped(values, groups, rows)
    return results, torch.empty_like(results, dtype=torch.int64)


def _save_selection(ctx: Any, inputs: tuple[Any, ...], output: tuple[Tensor, Tensor]) -> None:
    ctx.shape, ctx.repeats_rows = inputs[0].shape, inputs[5] is not None
    ctx.save_for_backward(output[1])


def _backward_of_selection(ctx: Any, gradient: Tensor, _: Tensor) -> tuple[Tensor | None, ...]:
    (found,) = ctx.saved_tensors
    # A result that no row of the values holds has -1, and goes to an extra row in front.
    shape = (ctx.shape[0] + 1, *ctx.shape[1:])
    if ctx.repeats_rows:
        targets = ((found + 1) * shape[1] + torch.arange(shape[1], device=found.device)).flatten()
        sums = reduce_rows(gradient.flatten(), targets, shape[0] * shape[1], "sum", None, None, None, False).view(shape)
    else:
        sums = gradient.new_zeros(shape).scatter_(0, found + 1, gradient)
    of_initial = gradient.masked_fill(found >= 0, 0) if ctx.needs_input_grad[4] else None
    return sums[1:], None, None, None, of_initial, None


@operator(_shaped_with_rows, _save_selection, _backward_of_selection)
def select_rows(
    values: Tensor, groups: Tensor, rows: int | None, op: str, initial: Tensor | None, source_rows: Tensor | None
) -> tuple[Tensor, Tensor]:
    """As reduce_rows, for a min or a max. It also gives the first row that holds each, which gets the gradient."""
    found = torch.full_like(_shaped(values, groups, rows), -1, dtype=torch.int64)
    return _reduce(values, groups, rows, op, initial, source_rows, None, found), found


@operator(_shaped)
def extreme_of_rows(
    values: Tensor, groups: Tensor, rows: int | None, op: str, initial: Tensor | None, source_rows: Tensor | None
) -> Tensor:
    """The first result of select_rows, which is faster to find alone."""
    return _reduce(values, groups, rows, op, initial, source_rows)


@operator(lambda *_: None, mutates=("table",))
def scatter_rows_(table: Tensor, values: Tensor, indices: Tensor, op: str, weights: Tensor | None) -> None:
    """A scatter in place, without a gradient."""
    _scatter_reduce(None, indices, values, table, op, False, None, weights, None)


def _save_gather(ctx: Any, inputs: tuple[Tensor, Tensor], output: Tensor) -> None:
    ctx.rows = inputs[0].shape[0]
    ctx.save_for_backward(inputs[1])


def _backward_of_gather(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
    return reduce_rows(gradient, ctx.saved_tensors[0], ctx.rows, "sum", None, None, None, False), None


@operator(lambda table, indices: table.index_select(0, indices), _save_gather, _backward_of_gather)
def gather_rows(table: Tensor, indices: Tensor) -> Tensor:
    """PyTorch's own gather, with an exact scatter as its gradient."""
    return table.index_select(0, indices)


def needs_gradient(one: Tensor, other: Tensor | None) -> bool:
    return bool(torch.is_grad_enabled() and (one.requires_grad or (other is not None and other.requires_grad)))


def reduce(
    values: Tensor,
    groups: Tensor,
    rows: int | None,
    op: str,
    initial: Tensor | None = None,
    source_rows: Tensor | None = None,
) -> Tensor:
    """The one of the operators above that suits the operation."""
    if op in ("sum", "mean"):
        return reduce_rows(values, groups, rows, op, initial, source_rows, None, False)
    if needs_gradient(values, initial):
        return select_rows(values, groups, rows, op, initial, source_rows)[0]
    return extreme_of_rows(values, groups, rows, op, initial, source_rows)
