"""The values of the norms and softmaxes. The oracle is PyTorch in float64, and that of the GPU's bits is the CPU."""

import math

import numpy as np
import pytest
import torch
import torch.nn.functional as F
import xfp_ops
import xfp_ops.torch as xfp
from conftest import needs_gpu

NAMES = ["rms_norm", "layer_norm", "softmax", "log_softmax"]
NORMS, SOFTMAXES = NAMES[:2], NAMES[2:]
TYPES = [torch.float32, torch.float16, torch.bfloat16]

# Both sides of each limit between two layouts, aligned or not.
WIDTHS = [1, 3, 64, 128, 136, 197, 256, 257, 512, 576, 1024, 4097, 16384, 16392, 32768, 32769, 151936]

each_name = pytest.mark.parametrize("name", NAMES)
each_type = pytest.mark.parametrize("dtype", TYPES, ids=str)


def call(module, name, x, weight=None, bias=None, eps=1e-5):
    if name in SOFTMAXES:
        return getattr(module, name)(x, -1)
    return getattr(module, name)(x, x.shape[-1:], *(weight, bias)[: 1 + (name == "layer_norm")], eps=eps)


def evaluate(module, name, gradient, *inputs, **options):
    """The result, and the gradients of the inputs that it depends on."""
    inputs = [tensor.detach().requires_grad_() for tensor in inputs]
    result = call(module, name, *inputs, **options)
    return result.detach(), *(
        g for g in torch.autograd.grad(result, inputs, gradient, allow_unused=True) if g is not None
    )


def operands(rows, width, dtype, device="cpu", parameters=None):
    """A gradient, an input, a weight and a bias."""
    matrices = [(3 * torch.randn(rows, width)).to(device, dtype) for _ in range(2)]
    return *matrices, *(torch.randn(width).to(device, parameters or dtype) for _ in range(2))


def same_bits(x, y):
    return x.dtype == y.dtype and torch.equal(*(t.cpu().contiguous().view(torch.uint8) for t in (x, y)))


def assert_within(result, exact, size):
    """The error bound: one rounding to the result's type, of a value within 2^-20 of `size` of the exact one."""
    limits = torch.finfo(result.dtype)
    slack = 2**-20 * size + 2**-148
    allowed = slack + (exact.abs() + slack).clamp(min=limits.tiny) * limits.eps / 2
    result = result.cpu().double()
    overflows = (exact.abs() + slack > limits.max) & (result == exact.sign() * math.inf)
    wrong = ~(((result - exact).abs() <= allowed) | overflows)
    assert not wrong.any(), f"{result[wrong][:3]} for {exact[wrong][:3]}, in rows {wrong.nonzero()[:3, 0]}"


def check_norm(name, *tensors, eps=1e-5):
    results = evaluate(xfp, name, *tensors, eps=eps)
    g, x, weight, bias = (tensor.cpu().double() for tensor in tensors)
    if name == "layer_norm":
        x = x - x[:, :1]  # Even float64 loses the deviations of a huge, flat row.
    exact = evaluate(F, name, g, x, weight, bias, eps=eps)
    variance = x.var(-1, correction=0, keepdim=True) if name == "layer_norm" else x.square().mean(-1, keepdim=True)
    size = call(F, name, x, eps=eps).abs() + (name == "layer_norm")
    h = (g * weight).abs()
    sizes = [
        size * weight.abs(),
        (h + (size + 1) * (h * (size + 1)).mean(-1, keepdim=True)) / (variance + eps).sqrt(),
        (g.abs() * size).sum(0),
        g.abs().sum(0) * 2**-20,
    ]
    assert len(results) == len(exact)
    for case in zip(results, exact, sizes, strict=False):
        assert_within(*case)
    return results


def check_softmax(name, gradient, x, *_):
    result, of_input = evaluate(xfp, name, gradient, x)
    g, x, y = gradient.cpu().double(), x.cpu().double(), result.cpu().double()
    exact = call(F, name, x)
    distance = (x.amax(-1, keepdim=True) - x).clamp(max=200)

    # As in PyTorch, the gradient is that of the rounded result.
    if name == "softmax":
        assert_within(result, exact, exact * (1 + distance / 16 + x.shape[-1] * 2**-15))
        size = y * (g.abs() + (g * y).abs().sum(-1, keepdim=True))
        expected = torch._softmax_backward_data(g, y, -1, g.dtype)
    else:
        assert_within(
            result.masked_fill(result.isinf() & x.isinf().to(result.device), 0),
            exact.masked_fill(x.isinf(), 0),
            exact.abs().nan_to_num(posinf=0) + 1 + x.shape[-1] * 2**-15,
        )
        size = g.abs() + y.exp() * g.abs().sum(-1, keepdim=True)
        expected = torch._log_softmax_backward_data(g, y, -1, g.dtype)
    assert_within(of_input, expected, size + g.abs().amax(-1, keepdim=True) * 2**-120)
    return result, of_input


def check(name, *tensors, **options):
    """Against float64, and on a GPU also against the CPU's bits."""
    results = (check_norm if name in NORMS else check_softmax)(name, *tensors, **options)
    if tensors[0].is_cuda:
        on_cpu = evaluate(xfp, name, *(tensor.cpu() for tensor in tensors), **options)
        assert all(map(same_bits, results, on_cpu))
    return results


def misaligned(tensor):
    return torch.cat([tensor.new_zeros(1), tensor.flatten()])[1:].view(tensor.shape)


@each_name
@each_type
def test_every_width(name, dtype, device):
    for width in WIDTHS if device == "cuda" else [1, 3, 64, 197, 32769]:
        tensors = operands(37 if width < 1000 else 2, width, dtype, device)
        results = check(name, *tensors)
        assert all(map(same_bits, results, evaluate(xfp, name, *map(misaligned, tensors)))), width
        alone = evaluate(xfp, name, tensors[0][-1:], tensors[1][-1:], *tensors[2:])
        assert same_bits(alone[0], results[0][-1:]) and same_bits(alone[1], results[1][-1:]), width


@pytest.mark.parametrize("name", NORMS)
@pytest.mark.parametrize("rows", [1, 64, 65, 4097])
def test_float32_parameters_over_many_rows(name, rows, device):
    results = check(name, *operands(rows, 40, torch.bfloat16, device, torch.float32))
    assert [result.dtype for result in results[:3]] == [torch.bfloat16, torch.bfloat16, torch.float32]


@each_name
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
@pytest.mark.parametrize("width", [40, 1001])
def test_rows_and_gradients_of_any_magnitude(name, dtype, width, device):
    powers = torch.tensor([-140, -130, -100, -70, -50, 0, 50, 63, 100, 120, 127], dtype=torch.float64).exp2()
    sizes = torch.cartesian_prod(powers, powers)
    gradient, x = ((2 * torch.rand(len(sizes), width) - 0.5) * sizes[:, i, None] for i in range(2))
    x[:, :2] = torch.tensor([2.0**-133, -(2.0**-133)])  # no row is flat
    parameters = operands(1, width, dtype, device)[2:]
    for options in [{"eps": 0.0}, {"eps": 2.0**-130}, {"eps": 2.0**-17}] if name in NORMS else [{}]:
        check(name, gradient.to(device, dtype), x.to(device, dtype), *parameters, **options)


@each_type
@pytest.mark.parametrize("width", [7, 1000])
def test_layer_norm_far_from_zero(dtype, width, device):
    gradient, noise, weight, bias = operands(6, width, dtype, device)
    limits = torch.finfo(dtype)
    levels = torch.tensor([0.1, -3, 1001.7, limits.max / 3, -limits.max / 2, limits.tiny], device=device)[:, None]
    check("layer_norm", gradient, (levels * (1 + noise.float() * limits.eps)).to(dtype), weight, bias)
    flat = check("layer_norm", gradient, levels.to(dtype).repeat(1, width), weight, bias)
    assert torch.equal(flat[0], bias.expand(6, width))


@pytest.mark.parametrize("name", SOFTMAXES)
@each_type
def test_masks_change_no_bit(name, dtype, device):
    gradient, x = operands(3, 77, dtype, device)[:2]
    for left, right in [(0, 51), (3, 0), (500, 447), (30001, 2690)]:
        padded = check(name, F.pad(gradient, (left, right)), F.pad(x, (left, right), value=-math.inf))
        assert all(
            same_bits(p[:, left : left + 77], q) for p, q in zip(padded, evaluate(xfp, name, gradient, x), strict=True)
        )


@each_name
@each_type
def test_rows_without_a_finite_result(name, dtype, device):
    x = torch.tensor([[1, math.nan], [1, math.inf], [-math.inf, -math.inf], [0, 0], [1, 2]], dtype=dtype)
    result = call(xfp, name, x.to(device), eps=0.0)
    torch.testing.assert_close(result.cpu(), call(F, name, x.double(), eps=0.0).to(dtype), equal_nan=True)
    assert same_bits(result, call(xfp, name, x, eps=0.0))


@needs_gpu
@each_name
def test_a_row_of_millions(name):
    check(name, *operands(1, 3_000_001, torch.float32, "cuda"))


@needs_gpu
@each_name
@pytest.mark.parametrize("width", [1, 128, 4096, 40001])
def test_more_values_than_an_int_counts(name, width):
    if torch.cuda.mem_get_info()[0] + torch.cuda.memory_reserved() < 64 << 30:
        pytest.skip("needs 64 GiB on the GPU")
    gradient, x, *parameters = operands(2, width, torch.bfloat16, "cuda")
    gradient[0] = 0
    rows = 2**31 // width + 2
    huge = [torch.cat([tensor[:1].expand(rows, width), tensor[1:]]) for tensor in (gradient, x)]
    results, expected = evaluate(xfp, name, *huge, *parameters), evaluate(xfp, name, gradient, x, *parameters)
    assert all(torch.equal(r[-2:] if r.dim() == 2 else r, e) for r, e in zip(results, expected, strict=True))


@needs_gpu
@each_name
def test_a_graph_on_a_side_stream(name):
    tensors, later = (operands(200, 576, torch.bfloat16, "cuda") for _ in range(2))
    expected = evaluate(xfp, name, *later)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph, stream=torch.cuda.Stream()):
        results = evaluate(xfp, name, *tensors)
    torch._foreach_copy_(tensors, later)
    graph.replay()
    assert all(map(same_bits, results, expected))


@each_name
@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
@pytest.mark.parametrize("axis", [-1, 0, (2, 0)], ids=str)
def test_each_framework(name, dtype, axis, arrays, rng):
    x = rng.normal(size=(3, 4, 5)).astype(dtype)
    axes = np.atleast_1d(axis).tolist()
    last = list(range(-len(axes), 0))
    rows = np.moveaxis(x, axes, last).astype("float32")
    shape = rows.shape[-len(axes) :]
    parameters = [
        rng.normal(size=shape).astype("float32") for _ in range({"rms_norm": 1, "layer_norm": 2}.get(name, 0))
    ]
    options = {"eps": 1e-5} if name in NORMS else {}

    result = getattr(xfp_ops, name)(*map(arrays.of, (x, *parameters)), axis=axis, **options)
    flat = torch.tensor(rows).reshape(-1, math.prod(shape))
    expected = call(xfp, name, flat, *(torch.tensor(p).flatten() for p in parameters)).numpy().reshape(rows.shape)
    np.testing.assert_array_equal(arrays.to_numpy(result), np.moveaxis(expected, last, axes).astype(dtype), strict=True)


def test_arrays_that_are_empty_or_wrong(arrays):
    x = arrays.of(np.ones((2, 3), "float32"))
    for shape in [(0, 3), (3, 0)]:
        assert arrays.to_numpy(xfp_ops.layer_norm(arrays.of(np.ones(shape, "float32")))).shape == shape
    with pytest.raises(TypeError, match="float32, float16 or bfloat16, not int32"):
        xfp_ops.softmax(arrays.of(np.ones(3, "int32")))
    with pytest.raises(TypeError, match="the weight must be float32"):
        xfp_ops.rms_norm(x, arrays.of(np.ones(3, "int32")))
    with pytest.raises(ValueError, match=r"the bias must have the shape \(3,\)"):
        xfp_ops.layer_norm(x, None, x)
    with pytest.raises(IndexError, match="out of range"):
        xfp_ops.softmax(x, 2)
    with pytest.raises(ValueError, match="twice"):
        xfp_ops.softmax(x, (1, -1))
