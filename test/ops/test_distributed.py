"""The collectives, between processes on this machine, on gloo over loopback."""

import itertools
import multiprocessing
import os

import numpy as np
import pytest
import torch
import torch.distributed as dist
from conftest import Arrays, needs_gpu
from exact import assert_same, hard_values, reduced
from xfp_ops.torch.distributed import all_reduce, reduce_scatter

CPU = Arrays("torch-cpu")
OPS = {"sum": dist.ReduceOp.SUM, "mean": dist.ReduceOp.AVG, "max": dist.ReduceOp.MAX}


def check_rank(rank, ranks, store):
    os.environ["GLOO_SOCKET_IFNAME"] = "lo"
    torch.set_num_threads(1)
    dist.init_process_group("gloo", f"file://{store}", rank=rank, world_size=ranks)
    rng = np.random.default_rng(ranks)

    for dtype, shape in itertools.product(("float32", "float16", "bfloat16"), ((12, 3), (7,), (1,), (), (0,))):
        tensors = hard_values(rng, (ranks, *shape), dtype)
        for name, op in OPS.items():
            expected = reduced(tensors, name, dtype)
            for holders in (range(ranks), rng.permutation(ranks)):
                tensor = CPU.of(np.asarray(tensors[holders[rank]]))
                tensor = tensor.T.contiguous().T if tensor.dim() == 2 else tensor
                all_reduce(tensor, op)
                assert_same(CPU.to_numpy(tensor), np.asarray(expected))

    tensors = hard_values(rng, (ranks, 12, 3), "bfloat16")
    own, expected = CPU.of(tensors[rank]), reduced(tensors, "sum", "bfloat16")
    uneven = list(range(1, ranks))
    for cuts, inputs in ((ranks, own), (ranks, own.chunk(ranks)), (uneven, own.tensor_split(uneven))):
        part = np.split(expected, cuts)[rank]
        output = torch.empty(part.shape, dtype=torch.bfloat16)
        reduce_scatter(output, inputs)
        assert_same(CPU.to_numpy(output), part)

    with pytest.raises(ValueError, match="a part for each"):
        reduce_scatter(own[0], own)
    with pytest.raises(ValueError, match="op must be"):
        all_reduce(own, dist.ReduceOp.PRODUCT)
    with pytest.raises(RuntimeError, match="float32"):
        all_reduce(own.double())

    pair, one = dist.new_group([0, ranks - 1]), torch.ones(3)
    all_reduce(one, group=pair)
    assert one.tolist() == [2 if rank in (0, ranks - 1) else 1] * 3
    dist.barrier()
    dist.destroy_process_group()


@pytest.mark.parametrize("ranks", [2, 3, 4])
def test_results_are_exact(ranks, tmp_path):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["xfp_ops.torch.distributed"])  # so that PyTorch is imported once
    processes = [
        context.Process(target=check_rank, args=(rank, ranks, tmp_path / "store"), daemon=True) for rank in range(ranks)
    ]
    for process in processes:
        process.start()
    for process in processes:
        process.join(timeout=120)
    assert [process.exitcode for process in processes] == [0] * ranks


@needs_gpu
def test_one_rank_of_nccl(tmp_path, monkeypatch):
    monkeypatch.setenv("NCCL_SOCKET_IFNAME", "lo")
    dist.init_process_group("nccl", f"file://{tmp_path}/store", rank=0, world_size=1)
    values = torch.randn(1001, device="cuda", dtype=torch.bfloat16)
    everywhere, own = values.clone(), torch.empty_like(values)
    all_reduce(everywhere)
    reduce_scatter(own, values)
    assert torch.equal(everywhere, values) and torch.equal(own, values)
    dist.destroy_process_group()
