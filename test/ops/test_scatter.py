"""torch_scatter's functions. The oracle follows their documented formulas, with PyTorch's operators in float64."""

import itertools
import subprocess
import sys

import pytest
import torch
import xfp_ops.torch as xt
from conftest import needs_gpu
from torch_checks import check_against, on_grid

REDUCTIONS = ["sum", "mean", "min", "max"]
TYPES = [torch.float32, torch.float16, torch.bfloat16]


def documented_scatter(src, index, dim, out, size, reduce):
    dim %= src.dim()
    index = index.view([-1 if d == dim else 1 for d in range(src.dim())]) if index.dim() == 1 else index
    index = index.reshape(*index.shape, *[1] * (src.dim() - index.dim())).expand(src.shape).long()
    start = src.new_zeros(*src.shape[:dim], size, *src.shape[dim + 1 :]) if out is None else out
    if reduce in ("min", "max"):
        return start.scatter_reduce(dim, index, src, f"a{reduce}", include_self=out is not None)
    counts = torch.zeros_like(start).scatter_add(dim, index, torch.ones_like(src)).clamp(min=1)
    return start.scatter_add(dim, index, src) / (counts if reduce == "mean" else 1)


def documented_csr(src, indptr, reduce):
    """A term before the first offset or after the last goes to a position that is cut off."""
    dim, size = indptr.dim() - 1, indptr.shape[-1] - 1
    index = (torch.arange(src.shape[dim], device=src.device)[:, None] >= indptr[..., None, :]).sum(-1)
    return documented_scatter(src, index, dim, None, size + 2, reduce).narrow(dim, 1, size)


def test_the_examples_of_torch_scatter(device):
    src = torch.tensor([[2.0, 0, 1, 4, 3], [0, 2, 1, 3, 4]], device=device)
    index = torch.tensor([[4, 5, 4, 2, 3], [0, 0, 2, 2, 1]], device=device)
    assert xt.scatter(src, index, reduce="max").tolist() == [[0, 0, 4, 3, 2, 0], [2, 4, 3, 0, 0, 0]]
    assert xt.scatter(src, index, reduce="add").tolist() == [[0, 0, 4, 3, 3, 0], [2, 4, 4, 0, 0, 0]]


@pytest.mark.parametrize("reduce", REDUCTIONS)
@pytest.mark.parametrize(
    ("shape", "index_shape", "dim"),
    [
        ((9,), (9,), -1),
        ((9, 8), (9,), 0),
        ((3, 9), (9,), -1),
        ((2, 9, 3), (9,), 1),
        ((2, 9, 3), (1,), -2),
        ((2, 9, 3), (2, 9), 1),
        ((2, 9, 3), (1, 9, 3), 1),
        ((9, 2, 3), (9, 2, 3), 0),
        ((9, 3), (9, 1), 0),
        ((0, 3), (0,), 0),
        ((9, 0), (9, 1), 0),
        ((0, 9), (0, 9), 1),
    ],
)
def test_scatter(device, shape, index_shape, dim, reduce):
    out_shape = list(shape)
    out_shape[dim] = 5
    for dtype, index_type in zip(TYPES, itertools.cycle([torch.int64, torch.int32])):
        index = torch.randint(0, 4, index_shape, device=device, dtype=index_type)
        src, out = on_grid(dtype, device, shape, out_shape)
        check_against(
            lambda x, i=index: xt.scatter(x, i, dim, None, 5, reduce),
            lambda x, i=index: documented_scatter(x, i, dim, None, 5, reduce),
            src,
        )
        check_against(
            lambda x, o, i=index: xt.scatter(x, i, dim, o.contiguous().clone(), None, reduce),
            lambda x, o, i=index: documented_scatter(x, i, dim, o, 5, reduce),
            src,
            out,
            exact=reduce != "mean",
        )
        expected = xt.scatter(src.requires_grad_(), index, dim, out.clone(), reduce=reduce)
        version = out._version
        assert xt.scatter(src.detach(), index, dim, out, reduce=reduce) is out
        assert torch.equal(out, expected) and out._version > version


@pytest.mark.parametrize("reduce", REDUCTIONS)
@pytest.mark.parametrize(
    ("shape", "indptr"),
    [
        ((7,), [0, 2, 2, 7]),
        ((7, 8), [1, 4, 6]),
        ((2, 7, 3), [[0, 2, 5, 6]]),
        ((2, 7, 3), [[0, 2, 5], [3, 3, 7]]),
        ((2, 7), [[1, 7], [0, 6]]),
        ((0, 3), [0, 0]),
        ((7, 3), [2]),
    ],
)
def test_segment_csr(device, shape, indptr, reduce):
    for dtype, index_type in zip(TYPES, itertools.cycle([torch.int32, torch.int64])):
        offsets = torch.tensor(indptr, device=device, dtype=index_type)
        (src,) = on_grid(dtype, device, shape)
        check_against(
            lambda x, o=offsets: xt.segment_csr(x, o, reduce=reduce),
            lambda x, o=offsets: documented_csr(x, o, reduce),
            src,
        )
        expected = xt.segment_csr(src, offsets, reduce=reduce)
        out = torch.ones_like(expected)
        assert xt.segment_csr(src, offsets, out, reduce) is out and torch.equal(out, expected)


def test_segment_coo_finds_its_size(device):
    (src,) = on_grid(torch.float32, device, (10, 6, 4))
    index = torch.tensor([[0, 0, 1, 1, 1, 2]], device=device)
    check_against(lambda x: xt.segment_coo(x, index), lambda x: documented_scatter(x, index, 1, None, 3, "sum"), src)
    assert xt.segment_coo(src[:0, 0], index[0, :0]).shape == (0, 4)


def test_the_first_of_equal_extremes_gets_the_gradient(device):
    src = torch.tensor([1.0, 3, 3, -torch.inf], device=device, requires_grad=True)
    result = xt.scatter(src, torch.tensor([0, 0, 0, 1], device=device), reduce="max")
    result.backward(torch.ones_like(result))
    assert result.tolist() == [3, -torch.inf] and src.grad.tolist() == [0, 1, 0, 1]


def test_order_does_not_matter(device):
    src = torch.randn(3000, 16).mul(torch.rand(3000, 1).mul(40).exp2()).bfloat16()
    index, order = torch.randint(0, 7, (3000,)), torch.randperm(3000)
    shuffled = xt.scatter(src[order].to(device), index[order].to(device), 0)
    assert torch.equal(shuffled.cpu(), xt.scatter(src, index, 0))


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"src": torch.ones(3, 2).double()}, RuntimeError, "not torch.float64"),
        ({"src": torch.ones(3, 2).half()}, RuntimeError, "destination is torch.float32"),
        ({"src": torch.ones(3, 5)}, RuntimeError, "shapes"),
        ({"index": torch.zeros(3)}, RuntimeError, "int32 or int64"),
        ({"index": torch.tensor([0, 1])}, RuntimeError, "size"),
        ({"index": torch.zeros(3, 2, 1).long()}, RuntimeError, "dimensions"),
        ({"index": torch.tensor([0, 1, 2])}, RuntimeError, "position 2 is 2"),
        ({"index": torch.tensor([0, -1, 1])}, RuntimeError, "position 1 is -1"),
        ({"index": torch.tensor([[0, 0], [2, 0], [0, 0]])}, RuntimeError, "out of range"),
        ({"index": torch.zeros(3, dtype=torch.int64, device="meta")}, RuntimeError, "must be on cpu"),
        ({"dim": 2}, IndexError, "out of range"),
        ({"reduce": "mul"}, ValueError, "product"),
    ],
)
def test_errors_write_nothing(change, error, message):
    out = torch.zeros(2, 2)
    with pytest.raises(error, match=message):
        xt.scatter(**{"src": torch.ones(3, 2), "index": torch.tensor([0, 1, 1]), "dim": 0, "out": out} | change)
    assert not out.any()


@pytest.mark.parametrize("indptr", [[0, 2, 1], [0, 4], [-1, 2], [[0, 4], [1, 2], [1, 2]]])
def test_wrong_offsets(indptr):
    with pytest.raises(RuntimeError, match="offset"):
        xt.segment_csr(torch.ones(3, 3), torch.tensor(indptr))


@needs_gpu
def test_tensors_on_two_devices():
    with pytest.raises(RuntimeError, match="one device"):
        xt.scatter(torch.ones(2).cuda(), torch.tensor([0, 0]).cuda(), out=torch.zeros(1))


@needs_gpu
def test_a_wrong_index_on_the_gpu_fails_an_assertion_as_in_pytorch():
    program = (
        "import torch, xfp_ops.torch as xt; one = torch.ones(1).cuda(); print(xt.scatter(one, one.long(), dim_size=1))"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode != 0 and "an index is out of range" in done.stderr
