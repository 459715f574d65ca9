"""Collectives whose result is the exact one, rounded once, whichever rank holds which tensor.

Each rank receives one part of every rank's tensor, and reduces those. So a rank sends as many bytes as in a ring, and
needs memory for one more tensor. The functions are as in torch.distributed, but have no `async_op`.
"""

from collections.abc import Sequence

import torch
import torch.distributed as dist
from torch import Tensor

from ._layout import check_values
from ._operator import native

__all__ = ["all_reduce", "reduce_scatter"]

_reduce_columns = native("reductions", "reduce_columns")


def _operation(op: dist.ReduceOp) -> str:
    for name, known in (("sum", "SUM"), ("mean", "AVG"), ("min", "MIN"), ("max", "MAX")):
        if op == getattr(dist.ReduceOp, known):
            return name
    raise ValueError(f"op must be SUM, AVG, MIN or MAX, not {op}")


def _reduce_own_part(flat: Tensor, sizes: list[int], op: str, group: dist.ProcessGroup | None, into: Tensor) -> None:
    """`flat` has a part of each size, one for each rank."""
    own = sizes[dist.get_rank(group)]
    received = flat.new_empty((len(sizes), own))
    dist.all_to_all_single(received.view(-1), flat, [own] * len(sizes), sizes, group=group)
    _reduce_columns(None, received, into, op, None)


@torch.no_grad()  # type: ignore[untyped-decorator]
def all_reduce(tensor: Tensor, op: dist.ReduceOp = dist.ReduceOp.SUM, group: dist.ProcessGroup | None = None) -> None:
    """Replaces each rank's tensor by the sum, mean, minimum or maximum of them all."""
    operation, ranks = _operation(op), dist.get_world_size(group)
    check_values("tensor", tensor)
    count = tensor.numel()
    if ranks < 0 or count == 0:  # This process is not in the group, or there is nothing to do.
        return
    part = -(-count // ranks)
    sizes = [min(part, max(count - rank * part, 0)) for rank in range(ranks)]
    flat = tensor.resolve_neg().contiguous().view(-1)
    reduced = flat.new_zeros(part)
    _reduce_own_part(flat, sizes, operation, group, reduced[: sizes[dist.get_rank(group)]])

    gathered = flat if part * ranks == count else flat.new_empty(part * ranks)
    dist.all_gather(list(gathered.view(ranks, part)), reduced, group=group)
    tensor.copy_(gathered[:count].view(tensor.shape))


@torch.no_grad()  # type: ignore[untyped-decorator]
def reduce_scatter(
    output: Tensor,
    input_list: Sequence[Tensor] | Tensor,
    op: dist.ReduceOp = dist.ReduceOp.SUM,
    group: dist.ProcessGroup | None = None,
) -> None:
    """Gives rank r the reduction of all ranks' `input_list[r]`. One tensor of equal parts may stand for the list."""
    operation, ranks = _operation(op), dist.get_world_size(group)
    check_values("output", output)
    if ranks < 0:
        return
    parts = [input_list] if isinstance(input_list, Tensor) else input_list
    sizes = [output.numel()] * ranks if isinstance(input_list, Tensor) else [part.numel() for part in parts]
    if any((part.dtype, part.device) != (output.dtype, output.device) for part in parts):
        raise ValueError(f"the inputs must be {output.dtype} on {output.device}, as the output is")
    if (
        len(sizes) != ranks
        or sizes[dist.get_rank(group)] != output.numel()
        or sum(sizes) != sum(p.numel() for p in parts)
    ):
        raise ValueError(
            f"the input needs a part for each of {ranks} ranks, and this rank's must have the output's size"
        )

    flat = parts[0].resolve_neg().contiguous().view(-1) if len(parts) == 1 else torch.cat([p.flatten() for p in parts])
    reduced = output.new_empty(output.numel())
    _reduce_own_part(flat, sizes, operation, group, reduced)
    output.copy_(reduced.view(output.shape))
