"""index_add, index_select and embedding_bag, against PyTorch's own in float64."""

import pytest
import torch
import xfp_ops.torch as xt
from torch.nn import functional
from torch_checks import check_against, on_grid

TYPES = [torch.float32, torch.float16, torch.bfloat16]


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("alpha", [1, -0.75])
@pytest.mark.parametrize(
    ("shape", "dim"), [((4,), 0), ((4, 8), 0), ((3, 4), -1), ((4, 2, 3), 0), ((2, 4, 3), 1), ((4, 0), 0)]
)
def test_index_add(device, shape, dim, alpha, dtype):
    for count, index_type in ((9, torch.int64), (9, torch.int32), (0, torch.int64)):
        index = torch.randint(0, 3, (count,), device=device, dtype=index_type)
        source_shape = [count if d == dim % len(shape) else size for d, size in enumerate(shape)]
        table, source = on_grid(dtype, device, shape, source_shape)
        for ours in (xt.index_add, lambda t, *rest, alpha: xt.index_add_(t.contiguous().clone(), *rest, alpha=alpha)):
            check_against(
                lambda t, s, f=ours, i=index: f(t, dim, i, s, alpha=alpha),
                lambda t, s, i=index: torch.index_add(t, dim, i, s, alpha=alpha),
                table,
                source,
            )
        expected = xt.index_add(table, dim, index, source, alpha=alpha, out=table.new_empty(0))
        version = table._version
        assert xt.index_add_(table, dim, index, source, alpha=alpha) is table
        assert torch.equal(table, expected) and table._version > version


def test_index_add_of_scalars(device):
    one, index = torch.ones((), device=device), torch.tensor(0, device=device)
    assert torch.equal(xt.index_add(one, 0, index, one), torch.index_add(one, 0, index, one))


def test_autograd_sees_an_update_in_place(device):
    weight, saved = torch.ones(2, device=device, requires_grad=True), torch.ones(2, device=device)
    product = (weight * saved).sum()
    index, source = torch.tensor([0], device=device), torch.ones(1, device=device)
    xt.index_add_(saved, 0, index, source)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        product.backward()
    with pytest.raises(RuntimeError, match="leaf Variable"):
        xt.index_add_(weight, 0, index, source)


@pytest.mark.parametrize(("shape", "dim"), [((4,), 0), ((4, 8), 0), ((2, 4, 3), -2)])
def test_index_select(device, shape, dim):
    index = torch.randint(0, 3, (50,), device=device)
    for dtype in TYPES:
        (table,) = on_grid(dtype, device, shape)
        check_against(lambda t: xt.index_select(t, dim, index), lambda t: t.index_select(dim, index), table)


@pytest.mark.parametrize(
    "change",
    [
        {"input": torch.zeros(2, 2).half()},
        {"source": torch.ones(3, 3)},
        {"source": torch.ones(2, 2)},
        {"index": torch.zeros(3)},
        {"index": torch.zeros(3, 1).long()},
        {"index": torch.tensor([0, 1, 2])},
        {"index": torch.tensor([0, 1, -1])},
        {"dim": -3},
        {"input": torch.zeros(2).expand(2, 2)},
    ],
)
def test_index_add_raises_as_pytorch_does(change):
    arguments = {
        "input": torch.zeros(2, 2),
        "dim": 0,
        "index": torch.tensor([0, 1, 1]),
        "source": torch.ones(3, 2),
    } | change
    with pytest.raises((IndexError, RuntimeError)) as theirs:
        torch.Tensor.index_add_(*arguments.values())
    arguments["input"].zero_()
    with pytest.raises(theirs.type):
        xt.index_add_(**arguments)
    assert not arguments["input"].any()


@pytest.mark.parametrize("mode", ["sum", "mean", "max"])
@pytest.mark.parametrize(
    ("rows", "offsets", "options"),
    [
        ([1, 2, 4, 5, 4, 3, 2, 2], [0, 4, 4, 5], {}),
        ([1, 2, 4, 5, 4, 3, 2, 2], [0, 3, 8], {"include_last_offset": True}),
        ([2, 2, 4, 5, 2, 3, 2, 0], [0, 2, 5], {"padding_idx": -4}),
        ([[1, 2, 4], [5, 4, 1]], None, {}),
        ([[1, 2, 4], [5, 4, 1]], None, {"padding_idx": 4}),
        ([], [0, 0], {}),
    ],
)
def test_embedding_bag(device, rows, offsets, options, mode):
    for dtype, index_type in zip(TYPES, (torch.int64, torch.int32, torch.int64), strict=True):
        input = torch.tensor(rows, device=device, dtype=index_type)
        starts = None if offsets is None else torch.tensor(offsets, device=device, dtype=index_type)
        table, factors = on_grid(dtype, device, (6, 8), input.shape)

        def calling(bag, input=input, starts=starts):
            return lambda w, f=None: bag(input, w, starts, mode=mode, per_sample_weights=f, **options)

        check_against(calling(xt.embedding_bag), calling(functional.embedding_bag), table)
        if mode == "sum":
            check_against(calling(xt.embedding_bag), calling(functional.embedding_bag), table, factors)


def test_embedding_bag_renormalizes_and_scales_by_frequency(device):
    input = torch.tensor([[1, 2, 2], [2, 0, 1]], device=device)
    ours, theirs = (torch.arange(12.0, device=device).view(4, 3).requires_grad_() for _ in range(2))
    result = xt.embedding_bag(input, ours, max_norm=5, scale_grad_by_freq=True, mode="sum")
    expected = functional.embedding(input, theirs, max_norm=5, scale_grad_by_freq=True).sum(1)
    for output in (result, expected):
        output.square().sum().backward()
    torch.testing.assert_close((result, ours, ours.grad), (expected, theirs, theirs.grad))


@pytest.mark.parametrize(
    "change",
    [
        {"input": torch.tensor([0, 1, 3])},
        {"input": torch.zeros(3)},
        {"input": torch.zeros(1, 3).long()},
        {"offsets": None},
        {"offsets": torch.tensor([1, 2])},
        {"offsets": torch.tensor([0, 4])},
        {"weight": torch.ones(3)},
        {"mode": "min"},
        {"mode": "mean", "per_sample_weights": torch.ones(3)},
        {"per_sample_weights": torch.ones(2)},
        {"per_sample_weights": torch.ones(3).half()},
        {"padding_idx": 3},
    ],
)
def test_embedding_bag_raises_as_pytorch_does(change):
    arguments = {
        "input": torch.tensor([0, 1, 2]),
        "weight": torch.ones(3, 2),
        "offsets": torch.tensor([0, 2]),
        "mode": "sum",
    }
    with pytest.raises((ValueError, RuntimeError)) as theirs:
        functional.embedding_bag(**arguments | change)
    with pytest.raises(theirs.type):
        xt.embedding_bag(**arguments | change)
