"""Checks the arguments of a scatter, and views its tensors as matrices with a row for each index."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor

_TYPES = (torch.float32, torch.float16, torch.bfloat16)


def check_values(name: str, values: Tensor) -> None:
    if values.dtype not in _TYPES:
        raise NotImplementedError(f"{name} must be float32, float16 or bfloat16, not {values.dtype}")


def check_integers(name: str, integers: Tensor, values: Tensor) -> None:
    if integers.dtype is not torch.int64 and integers.dtype is not torch.int32:
        raise RuntimeError(f"{name} must be int32 or int64, not {integers.dtype}")
    if integers.device != values.device:
        raise RuntimeError(f"{name} is on {integers.device}, but must be on {values.device} with the other tensors")


def check_dim(dim: int, rank: int) -> int:
    """The dimension, counted from the front."""
    if not -rank <= dim < rank:
        raise IndexError(f"dimension {dim} is out of range for a tensor of {rank} dimensions")
    return dim % rank


def as_terms_of(table: Tensor, values: Tensor, dim: int) -> Tensor:
    """Checks that the values fit the table. Under autocast they take its type, if that loses nothing."""
    shape, wanted = tuple(table.shape), tuple(values.shape)
    if len(shape) != len(wanted) or (dim and shape[:dim] != wanted[:dim]) or shape[dim + 1 :] != wanted[dim + 1 :]:
        raise RuntimeError(f"the shapes {shape} and {wanted} may differ only in dimension {dim}")
    if values.dtype is table.dtype:
        return values
    if table.dtype is torch.float32 and torch.is_autocast_enabled(table.device.type):
        return values.float()
    raise RuntimeError(f"the destination is {table.dtype}, but the source is {values.dtype}")


def as_rows(tensor: Tensor, leading: Sequence[int]) -> Tensor:
    """A matrix or a vector, whose rows run through the leading dimensions in their order."""
    count = len(leading)
    if count == 1 and leading[0] == 0 and tensor.dim() <= 2:
        return tensor
    moved = tensor.movedim(tuple(leading), tuple(range(count)))
    return moved.reshape(math.prod(moved.shape[:count]), math.prod(moved.shape[count:]))


def from_rows(rows: Tensor, like: Tensor, leading: Sequence[int], size: int) -> Tensor:
    """The inverse of as_rows, for a tensor like another but for the size of the last leading dimension."""
    if len(leading) == 1 and leading[0] == 0 and like.dim() <= 2:
        return rows
    batch = [like.shape[d] for d in leading[:-1]]
    rest = [like.shape[d] for d in range(like.dim()) if d not in leading]
    return rows.reshape(*batch, size, *rest).movedim(tuple(range(len(leading))), tuple(leading)).contiguous()


def split_broadcast(integers: Tensor, dim: int) -> tuple[Tensor, list[int]]:
    """Drops the dimensions along which integers only repeat. Returns the others, with `dim` last, and their numbers."""
    others = [d for d in range(integers.dim()) if d != dim]
    repeating = [d for d in others if integers.shape[d] == 1 or (integers.shape[d] > 1 and integers.stride(d) == 0)]
    leading = [*(d for d in others if d not in repeating), dim]
    return integers.permute(*repeating, *leading)[(0,) * len(repeating)], leading


def join_batches(integers: Tensor, step: int, limit: int) -> Tensor:
    """One vector of the integers, in which each vector of theirs starts `step` higher. All must be below `limit`."""
    if integers.dim() == 1:
        return integers
    # Once joined, a wrong one would point into its neighbor's part.
    torch._assert_async(((integers >= 0) & (integers < limit)).all(), "an index or an offset is out of range")
    starts = torch.arange(math.prod(integers.shape[:-1]), device=integers.device) * step
    return (integers + starts.view(*integers.shape[:-1], 1)).flatten()
