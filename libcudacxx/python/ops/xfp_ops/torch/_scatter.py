"""torch_scatter's functions. A sum or a mean is the exact one, rounded once."""

import math

import torch
from torch import Tensor

from . import _layout, _reductions


def _operation(reduce: str) -> str:
    if reduce not in ("sum", "add", "mean", "min", "max"):
        why = ": a product has no exact, deterministic form here" if reduce == "mul" else ""
        raise ValueError(f"reduce must be sum, add, mean, min or max, not {reduce!r}{why}")
    return "sum" if reduce == "add" else reduce


def _expand(name: str, integers: Tensor, src: Tensor, shape: list[int]) -> Tensor:
    if not 1 <= integers.dim() <= src.dim():
        raise RuntimeError(f"{name} has {integers.dim()} dimensions, but src has {src.dim()}")
    return integers[(..., *[None] * (len(shape) - integers.dim()))].expand(shape)


def _size_for(index: Tensor) -> int:
    """It waits for the GPU."""
    if index.numel() == 0:
        return 0
    size: int = index.max().clamp(min=-1).item() + 1
    torch._check(size >= 0)
    return size


def scatter(
    src: Tensor,
    index: Tensor,
    dim: int = -1,
    out: Tensor | None = None,
    dim_size: int | None = None,
    reduce: str = "sum",
) -> Tensor:
    """Reduces the values of `src` along `dim` to the positions that `index` names, as torch_scatter.scatter.

    `index` is a vector as long as that dimension, or broadcasts to `src` after dimensions are added at its end. A
    position that it does not name is 0, or keeps its value in `out`. Elsewhere `out` is one more term, which a mean
    does not count. `reduce` is sum, mean, min or max. Without `out` or `dim_size`, the call waits for the GPU.
    """
    op = _operation(reduce)
    _layout.check_values("src", src)
    _layout.check_integers("index", index, src)
    dim = _layout.check_dim(dim, src.dim())
    leading = [dim]
    if index.dim() != 1 or index.shape[0] != src.shape[dim]:
        index = index[(None,) * dim] if index.dim() == 1 else torch.atleast_1d(index)
        index, leading = _layout.split_broadcast(_expand("index", index, src, list(src.shape)), dim)

    size = out.shape[dim] if out is not None else dim_size if dim_size is not None else _size_for(index)
    rows = size if len(leading) == 1 else size * math.prod(index.shape[:-1])
    indices = _layout.join_batches(index, size, size)
    if out is None:
        return _layout.from_rows(
            _reductions.reduce(_layout.as_rows(src, leading), indices, rows, op), src, leading, size
        )

    values = _layout.as_rows(_layout.as_terms_of(out, src, dim), leading)
    table = _layout.as_rows(out, leading)
    if op == "mean":
        share = _reductions.divide_rows(table.float(), _reductions.count_terms(indices, rows))
        results = _reductions.reduce(values, indices, rows, op) + share
    elif table is out and not _reductions.needs_gradient(src, out):
        _reductions.scatter_rows_(out, values, indices, op, None)
        return out
    else:
        results = _reductions.reduce(values, indices, rows, op, table)
    return out.copy_(_layout.from_rows(results, src, leading, size))


def segment_coo(
    src: Tensor, index: Tensor, out: Tensor | None = None, dim_size: int | None = None, reduce: str = "sum"
) -> Tensor:
    """`scatter` along the last dimension of `index`, as torch_scatter.segment_coo. The index need not be sorted."""
    if not 1 <= index.dim() <= src.dim():
        raise RuntimeError(f"index has {index.dim()} dimensions, but src has {src.dim()}")
    return scatter(src, index, index.dim() - 1, out, dim_size, reduce)


def segment_csr(src: Tensor, indptr: Tensor, out: Tensor | None = None, reduce: str = "sum") -> Tensor:
    """Reduces `src` from `indptr[k]` up to `indptr[k + 1]` to position k, as torch_scatter.segment_csr.

    It works along the last dimension of `indptr`, whose others broadcast. An empty segment gives 0.
    """
    op = _operation(reduce)
    _layout.check_values("src", src)
    _layout.check_integers("indptr", indptr, src)
    dim = indptr.dim() - 1
    leading = [dim]
    if dim != 0 or src.dim() == 0:
        shape = [*src.shape[:dim], *indptr.shape[dim:]]
        indptr, leading = _layout.split_broadcast(_expand("indptr", indptr, src, shape), dim)
    if indptr.shape[-1] == 0:
        indptr = indptr.new_zeros(*indptr.shape[:-1], 1)
    size = indptr.shape[-1] - 1
    if out is not None:
        src = _layout.as_terms_of(out, src, dim)
        if out.shape[dim] != size:
            raise RuntimeError(f"out has {out.shape[dim]} positions in dimension {dim}, for {size} segments")

    values = _layout.as_rows(src, leading)
    offsets = _layout.join_batches(indptr.long(), src.shape[dim], src.shape[dim] + 1)
    if len(leading) == 1:
        results = _reductions.reduce(values, offsets, None, op)
    else:
        # What lies between two batches is one more segment, which is dropped.
        offsets = torch.cat((offsets, offsets.new_full((1,), values.shape[0])))
        results = _reductions.reduce(values, offsets, None, op)
        results = results.view(math.prod(indptr.shape[:-1]), size + 1, values.shape[1])[:, :size]
    results = _layout.from_rows(results, src, leading, size)
    return results if out is None else out.copy_(results)
