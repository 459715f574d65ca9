"""PyTorch's own functions that scatter, forward or backward. Each sum is the exact one, rounded once."""

import torch
from torch import Tensor

from . import _layout, _reductions
from ._operator import native, operator

_write_bag_bounds = native("reductions", "bag_bounds")


def _vector(index: Tensor, values: Tensor) -> Tensor:
    _layout.check_integers("index", index, values)
    if index.dim() == 1:
        return index
    if index.dim() > 1:
        raise IndexError(f"index must be a vector, but has {index.dim()} dimensions")
    return index.unsqueeze(0)


def _terms(input: Tensor, dim: int, index: Tensor, source: Tensor, alpha: float) -> tuple[Tensor, Tensor | None]:
    """The rows of the source, and their weights."""
    _layout.check_values("input", input)
    source = _layout.as_terms_of(input, source, dim)
    if index.shape[0] != source.shape[dim]:
        raise RuntimeError(f"there are {index.shape[0]} indices for {source.shape[dim]} slices of the source")
    weights = None if alpha == 1 else index.new_full((1,), alpha, dtype=torch.float32).expand(index.shape)
    return _layout.as_rows(source, (dim,)), weights


def index_add(
    input: Tensor, dim: int, index: Tensor, source: Tensor, *, alpha: float = 1, out: Tensor | None = None
) -> Tensor:
    """A copy of `input` with `alpha * source[i]` added at `index[i]` along `dim`, as torch.index_add."""
    if input.dim() == 0:
        result = index_add(input.unsqueeze(0), dim, index, torch.atleast_1d(source), alpha=alpha).squeeze(0)
    else:
        dim = _layout.check_dim(dim, input.dim())
        index = _vector(index, input)
        values, weights = _terms(input, dim, index, source, alpha)
        table = _layout.as_rows(input, (dim,))
        rows = _reductions.reduce_rows(values, index, input.shape[dim], "sum", table, None, weights, False)
        result = _layout.from_rows(rows, input, (dim,), input.shape[dim])
    if out is None:
        return result
    if (out.dtype, out.device) != (input.dtype, input.device):
        raise RuntimeError(f"out must be {input.dtype} on {input.device}, not {out.dtype} on {out.device}")
    return (out if out.shape == result.shape else out.resize_(result.shape)).copy_(result)


def index_add_(input: Tensor, dim: int, index: Tensor, source: Tensor, *, alpha: float = 1) -> Tensor:
    """`index_add` in place, as Tensor.index_add_."""
    rank = input.dim()
    if rank == 0 or _reductions.needs_gradient(input, source):
        return input.copy_(index_add(input, dim, index, source, alpha=alpha))
    dim = _layout.check_dim(dim, rank)
    if rank > 2 and (dim != 0 or not input.is_contiguous()):  # its rows may be no view
        return input.copy_(index_add(input, dim, index, source, alpha=alpha))
    index = _vector(index, input)
    values, weights = _terms(input, dim, index, source, alpha)
    _reductions.scatter_rows_(_layout.as_rows(input, (dim,)), values, index, "sum", weights)
    return input


def index_select(input: Tensor, dim: int, index: Tensor) -> Tensor:
    """As torch.index_select, whose gradient is a scatter."""
    if input.dim() == 0 or not _reductions.needs_gradient(input, None):
        return torch.index_select(input, dim, index)
    _layout.check_values("input", input)
    dim = _layout.check_dim(dim, input.dim())
    index = _vector(index, input)
    return _layout.from_rows(
        _reductions.gather_rows(_layout.as_rows(input, (dim,)), index), input, (dim,), index.shape[0]
    )


@operator(lambda offsets, _, count: offsets.new_empty(count, dtype=torch.int64))
def _bag_bounds(offsets: Tensor, terms: int, count: int) -> Tensor:
    """The first `count` of the offsets and the number of terms."""
    bounds = offsets.new_empty(count, dtype=torch.int64)
    _write_bag_bounds(offsets, terms, bounds)
    return bounds


def _bags(input: Tensor, offsets: Tensor | None, include_last_offset: bool) -> Tensor:
    """Where each bag starts in the flattened input, and where the last one ends."""
    if input.dim() == 2:
        if offsets is not None:
            raise ValueError("each row of a 2-D input is a bag, so offsets must be None")
        return torch.arange(input.shape[0] + 1, device=input.device) * input.shape[1]
    if input.dim() != 1:
        raise ValueError(f"input must have one or two dimensions, not {input.dim()}")
    if offsets is None or offsets.dim() != 1:
        raise ValueError("a 1-D input needs a vector of offsets")
    _layout.check_integers("offsets", offsets, input)
    if include_last_offset and offsets.shape[0] == 0:
        raise RuntimeError("include_last_offset needs at least one offset")
    return _bag_bounds(offsets, input.shape[0], offsets.shape[0] + (0 if include_last_offset else 1))


def embedding_bag(
    input: Tensor,
    weight: Tensor,
    offsets: Tensor | None = None,
    max_norm: float | None = None,
    norm_type: float = 2,
    scale_grad_by_freq: bool = False,
    mode: str = "mean",
    sparse: bool = False,
    per_sample_weights: Tensor | None = None,
    include_last_offset: bool = False,
    padding_idx: int | None = None,
) -> Tensor:
    """The sum, mean or max of each bag of rows of `weight`, as torch.nn.functional.embedding_bag.

    The gradient of `weight` is dense, so `sparse` is refused.
    """
    _layout.check_values("weight", weight)
    _layout.check_integers("input", input, weight)
    if weight.dim() != 2:
        raise ValueError(f"weight must have two dimensions, not {weight.dim()}")
    if mode not in ("sum", "mean", "max"):
        raise ValueError(f"mode must be sum, mean or max, not {mode!r}")
    if mode == "max" and scale_grad_by_freq:
        raise ValueError("scale_grad_by_freq needs the mode sum or mean")
    if sparse:
        raise NotImplementedError("the gradient of xfp's embedding_bag is dense: pass sparse=False")
    factors = None
    if per_sample_weights is not None:
        if per_sample_weights.shape != input.shape:
            raise ValueError(f"per_sample_weights must have the input's shape, {tuple(input.shape)}")
        if mode != "sum":
            raise NotImplementedError("per_sample_weights needs the mode sum")
        factors = _layout.as_terms_of(weight[:0].flatten(), per_sample_weights.flatten(), 0).float()
    bounds, rows = _bags(input, offsets, include_last_offset), input.flatten().long()

    if max_norm is not None:
        torch.embedding_renorm_(weight.detach(), rows, max_norm, norm_type)
    if padding_idx is not None:
        if not -weight.shape[0] <= padding_idx < weight.shape[0]:
            raise RuntimeError(f"padding_idx {padding_idx} is out of range for {weight.shape[0]} rows")
        # The padding moves behind the last bag, which takes no waiting for its count.
        is_padding = rows == padding_idx % weight.shape[0]
        bounds = torch.constant_pad_nd((~is_padding).cumsum(0), (1, 0)).index_select(0, bounds)
        order = is_padding.to(torch.uint8).argsort(stable=True)
        rows, factors = rows[order], None if factors is None else _reductions.gather_rows(factors, order)

    if mode == "max":
        return _reductions.reduce(weight, bounds, None, mode, None, rows)
    return _reductions.reduce_rows(weight, bounds, None, mode, None, rows, factors, scale_grad_by_freq)
