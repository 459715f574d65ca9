"""The scatters within the rest of PyTorch: compilation, autocast, higher derivatives, streams and graphs."""

import pytest
import torch
import xfp_ops.torch as xt
from conftest import needs_gpu
from torch.autograd import forward_ad
from torch_checks import on_grid


def samples(device):
    values, initial, weights = (t.requires_grad_() for t in on_grid(torch.float32, device, (6, 8), (4, 8), (6,)))
    return values, initial, weights, *(torch.tensor(v, device=device) for v in ([0, 3, 3, 1, 0, 3], [0, 2, 2, 5]))


def test_opcheck(device):
    values, initial, weights, index, offsets = samples(device)
    for name, arguments in [
        ("reduce_rows", (values, index, 4, "sum", initial, None, None, False)),
        ("reduce_rows", (values, offsets, None, "mean", None, index, weights, False)),
        ("select_rows", (values, index, 4, "max", initial, None)),
        ("extreme_of_rows", (values.detach(), offsets, None, "min", None, index)),
        ("scatter_rows_", (initial.detach().clone(), values.detach(), index, "sum", weights.detach())),
        ("bag_bounds", (offsets, 6, 5)),
        ("gather_rows", (values, index)),
        ("divide_rows", (values, index + 1)),
    ]:
        torch.library.opcheck(getattr(torch.ops.xfp, name), arguments)


def test_compiles_without_a_graph_break(device):
    def model(values, initial, weights, index, offsets):
        in_place = torch.zeros_like(initial)
        xt.index_add_(in_place, 0, index, values.detach())
        return (
            in_place,
            xt.index_add(initial, 0, index, values, alpha=2),
            xt.scatter(values, index, 0, reduce="max"),
            xt.scatter(values, index[:, None].repeat(1, 8), 0, initial.clone(), reduce="mean"),
            xt.segment_coo(values, index, dim_size=5),
            xt.segment_csr(values.T, offsets[None].repeat(8, 1), reduce="min"),
            xt.embedding_bag(index, values, offsets, mode="sum", per_sample_weights=weights, padding_idx=1),
            xt.index_select(values, 1, index),
        )

    compiled = torch.compile(model, fullgraph=True, backend="inductor" if device == "cuda" else "aot_eager")
    results = []
    for function in (model, compiled):
        arguments = samples(torch.manual_seed(0) and device)
        outputs = function(*arguments)
        results.append((outputs, torch.autograd.grad(sum(output.sum() for output in outputs), arguments[:3])))
    torch.testing.assert_close(results[0][0], results[1][0], rtol=0, atol=0)
    torch.testing.assert_close(results[0][1], results[1][1])  # The compiler adds the operators' gradients in its order.


def test_compiles_for_any_size():
    compiled = torch.compile(
        lambda x, i: xt.scatter(x, i, 0, reduce="mean"), fullgraph=True, dynamic=True, backend="aot_eager"
    )
    with torch._dynamo.config.patch(error_on_recompile=True):
        for terms, rows in ((6, 3), (20, 5)):
            values, index = torch.ones(terms, 4, requires_grad=True), torch.arange(terms) % rows
            result = compiled(values, index)
            assert torch.equal(result, torch.ones(rows, 4))
            assert torch.equal(torch.autograd.grad(result.sum(), values)[0], values * rows / terms)


def test_autocast(device):
    values, initial, _, index, _ = samples(device)
    with torch.autocast(device, torch.bfloat16):
        messages = values @ torch.eye(8, device=device)
        assert xt.scatter(messages, index, 0).dtype == torch.bfloat16
        total = xt.index_add(initial, 0, index, messages)
    assert torch.equal(total, initial.index_add(0, index, messages.float()))
    assert torch.equal(torch.autograd.grad(total.sum(), values)[0], torch.ones_like(values))


@pytest.mark.parametrize("reduce", ["sum", "mean", "max"])
def test_second_derivatives(device, reduce):
    values, _, _, index, _ = samples(device)

    def curvature(x, scatter):
        (slope,) = torch.autograd.grad(scatter(x).pow(3).sum(), x, create_graph=True)
        return torch.autograd.grad(slope.sum(), x)[0]

    name, rows = reduce.replace("max", "amax"), index[:, None].expand(6, 8)
    expected = curvature(
        values.double(), lambda x: x.new_zeros(4, 8).scatter_reduce(0, rows, x, name, include_self=False)
    )
    torch.testing.assert_close(curvature(values, lambda x: xt.scatter(x, index, 0, reduce=reduce)), expected.float())


@pytest.mark.parametrize("reduce", ["sum", "max"])
def test_a_tangent_is_not_lost(reduce):
    ones, index = torch.ones(2), torch.tensor([0, 0])
    with forward_ad.dual_level(), pytest.raises(NotImplementedError):
        xt.scatter(forward_ad.make_dual(ones, ones), index, reduce=reduce)
    with pytest.raises(NotImplementedError):
        torch.func.jvp(lambda x: xt.scatter(x, index, reduce=reduce), (ones,), (ones,))


def test_special_tensors():
    index = torch.tensor([0, 0])
    assert xt.scatter(torch.ones(2, device="meta"), index.to("meta"), dim_size=3).shape == (3,)
    assert xt.scatter(torch.tensor([1j, 2j]).conj().imag, index).tolist() == [-3]
    assert torch.vmap(lambda x: xt.scatter(x, index, dim_size=1))(torch.ones(3, 2)).tolist() == [[2]] * 3
    with torch.inference_mode():
        assert xt.index_add_(torch.zeros(1), 0, index, torch.ones(2)).tolist() == [2]


@needs_gpu
@pytest.mark.parametrize("terms", [100, 100_000])
def test_stream_and_graph(terms):
    values, index = torch.zeros(terms, 8, device="cuda"), torch.arange(terms, device="cuda") % 4
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        torch.cuda._sleep(50_000_000)
        assert (xt.scatter(values.fill_(1), index, 0, dim_size=4) == terms // 4).all()

    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        result = xt.scatter(values, index, 0, dim_size=4)
    for value in (2, 3):
        values.fill_(value)
        graph.replay()
        assert (result == value * terms // 4).all()


@needs_gpu
def test_scratch_memory_is_pytorchs():
    values, index = torch.ones(100_000, device="cuda"), torch.zeros(100_000, dtype=torch.int64, device="cuda")
    torch.cuda.reset_peak_memory_stats()
    before = torch.cuda.memory_allocated()
    xt.scatter(values, index, dim_size=1)
    assert torch.cuda.max_memory_allocated() > before + 8 * 100_000 and torch.cuda.memory_allocated() == before
