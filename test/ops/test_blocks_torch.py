"""The quantizers as PyTorch's operators, against the functions whose bytes test_blocks.py checks."""

import pytest
import torch
import xfp_ops
import xfp_ops.torch as ops
from conftest import needs_gpu
from torch.nn import functional


def assert_same(left, right):
    """Of two sequences of tensors, in their bits and strides."""
    for one, other in zip(left, right, strict=True):
        if isinstance(one, torch.Tensor):
            assert (one.dtype, one.shape, one.stride()) == (other.dtype, other.shape, other.stride())
            assert torch.equal(*(each.detach().flatten().view(torch.uint8) for each in (one, other)))
        else:
            assert one == other


def compiled(function, device, **options):
    torch.compiler.reset()
    return torch.compile(function, fullgraph=True, backend="inductor" if device == "cuda" else "aot_eager", **options)


@pytest.mark.parametrize(
    ("format", "options", "elements", "scales"),
    [
        ("mxfp8_e5m2", {"rule": "floor"}, torch.float8_e5m2, torch.float8_e8m0fnu),
        ("nvfp4", {"seed": 2**63 + 5, "signs": 0xD7E8}, torch.float4_e2m1fn_x2, torch.float8_e4m3fn),
        ("nvfp4_16x16", {"layout": "scaled_mm"}, torch.float4_e2m1fn_x2, torch.float8_e4m3fn),
        ("fp8_e4m3_128x128", {"layout": "scaled_mm"}, torch.float8_e4m3fn, torch.float32),
        ("fp8_e4m3_tensor", {}, torch.float8_e4m3fn, torch.float32),
    ],
)
def test_eager_and_compiled(device, format, options, elements, scales):
    def round_trip(module, x):
        result = module.quantize(x.T, format, **options)
        return *result, module.dequantize(result, torch.bfloat16)

    x = torch.randn(160, 130, device=device, dtype=torch.bfloat16)
    expected = round_trip(xfp_ops, x)
    assert (expected[0].dtype, expected[1].dtype) == (elements, scales)
    assert_same(round_trip(ops, x), expected)
    assert_same(compiled(round_trip, device)(ops, x), expected)


def test_one_graph_serves_other_shapes_and_seeds(device):
    def step(x, seed):
        result = ops.quantize(x, "fp8_e4m3_128", layout="scaled_mm", seed=seed)
        return result.elements, result.scales, ops.dequantize(result), ops.stochastic_cast(x, torch.bfloat16, seed)

    function = compiled(step, device, dynamic=True)
    with torch._dynamo.config.patch(error_on_recompile=True):
        for seed, shape in (5, (20, 300)), (6, (7, 515)):
            x = torch.randn(shape, device=device)
            assert_same(function(x, seed), step(x, seed))


def test_opcheck(device):
    x, seed = torch.randn(20, 160, device=device), torch.tensor(3, device=device)
    elements, scales, *others = ops.quantize(x, "nvfp4")
    for operator, arguments in (
        (torch.ops.xfp.nvfp4_tensor_scale, (x, 5)),
        (torch.ops.xfp.quantize, (x, "mxfp6_e2m3", "standard", "dense", None, None, None)),
        (torch.ops.xfp.quantize, (x, "fp8_e4m3_128", "standard", "scaled_mm", None, seed, None)),
        (torch.ops.xfp.dequantize, (elements.view(torch.uint8), scales.view(torch.uint8), *others, torch.float16)),
        (torch.ops.xfp.stochastic_cast, (x.clone().requires_grad_(), torch.bfloat16, seed)),
    ):
        torch.library.opcheck(operator.default, arguments)


@pytest.mark.parametrize("is_compiled", [False, True])
def test_gradients_pass_straight_through(device, is_compiled):
    def rounded(x):
        return ops.fake_quantize(x, "nvfp4", seed=1), ops.stochastic_cast(x, torch.bfloat16, 2)

    x = torch.randn(5, 48, device=device, requires_grad=True)
    results = (compiled(rounded, device) if is_compiled else rounded)(x)
    plain = x.detach()
    expected = (
        xfp_ops.dequantize(xfp_ops.quantize(plain, "nvfp4", seed=1)),
        xfp_ops.stochastic_cast(plain, "bfloat16", 2),
    )
    assert_same(results, expected)
    gradients = [torch.randn_like(result) for result in results]
    assert torch.equal(torch.autograd.grad(results, x, gradients)[0], gradients[0] + gradients[1])


def test_functional_gradient():
    x = torch.randn(40)
    assert torch.equal(torch.func.grad(lambda x: ops.fake_quantize(x, "mxfp4").sum())(x), torch.ones(40))


@pytest.mark.parametrize("format", ["mxfp6_e2m3", "nvfp4", "fp8_e4m3_128"])
def test_a_missing_gradient_is_not_silent(device, format):
    x = torch.nn.Parameter(torch.randn(4, 32, device=device))
    result = ops.quantize(x, format)
    with pytest.raises(RuntimeError, match="Use fake_quantize"):
        (ops.dequantize(result) + x).sum().backward()
    with pytest.raises(RuntimeError, match="Use fake_quantize"):
        (result.scales.float().sum() + x.sum()).backward()


def test_wrong_arguments():
    with pytest.raises(TypeError, match="values must be float32"):
        ops.quantize(torch.ones(4, dtype=torch.int32), "nvfp4")
    with pytest.raises(TypeError, match="tensor scale must be a tensor"):
        ops.quantize(torch.ones(4), "nvfp4", tensor_scale=1.0)
    with pytest.raises(TypeError, match="seed must be an integer"):
        ops.stochastic_cast(torch.ones(4), torch.bfloat16, None)


@needs_gpu
def test_a_seed_on_another_device_is_refused():
    with pytest.raises(ValueError, match="one device"):
        ops.quantize(torch.ones(4, device="cuda"), "mxfp4", seed=torch.tensor(1))


@needs_gpu
@pytest.mark.parametrize("format", ["nvfp4", "fp8_e4m3_tensor"])
def test_a_graph_on_a_side_stream_reads_new_values_and_seeds(format):
    def step(x, seed):
        result = ops.quantize(x, format, seed=seed, layout="scaled_mm")
        return *result[:3], ops.dequantize(result), ops.stochastic_cast(x, torch.float8_e5m2, seed)

    x, seed = torch.randn(200, 300, device="cuda"), torch.tensor(0, device="cuda")
    step(x, seed)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph, stream=torch.cuda.Stream()):
        results = step(x, seed)
    for number in 1, 2:
        x.normal_(std=number)
        seed.fill_(number)
        graph.replay()
        assert_same([None if each is None else each.cpu() for each in results], step(x.cpu(), number))


@needs_gpu
@pytest.mark.parametrize("width", [1280, 1536, 11008])
@pytest.mark.parametrize(
    "formats",
    [
        ("fp8_e4m3_128", "fp8_e4m3_128x128"),
        ("fp8_e4m3_128", "fp8_e4m3_128"),
        ("fp8_e4m3_128x128", "fp8_e4m3_128"),
        ("fp8_e4m3_row", "fp8_e4m3_row"),
        ("fp8_e5m2_tensor", "fp8_e4m3_tensor"),
    ],
)
def test_scaled_mm_takes_the_results_as_they_are(width, formats):
    if torch.cuda.get_device_capability()[0] != 9:
        pytest.skip("needs a Hopper GPU")

    def operand(rows, format):
        # Each block and tile has a size of its own, so a scale in the wrong place ruins the product.
        sizes = torch.rand(rows, width // 128).mul(4).exp2().repeat_interleave(128, dim=1)
        slopes = torch.outer(torch.linspace(1, 9, rows), torch.linspace(1, 9, width))
        return ops.quantize((torch.randn(rows, width) * sizes * slopes).cuda(), format, layout="scaled_mm")

    torch.manual_seed(0)
    a, b = operand(384, formats[0]), operand(640, formats[1])
    names = {"128": "BlockWise1x128", "128x128": "BlockWise128x128", "row": "RowWise", "tensor": "TensorWise"}
    a_kind, b_kind = (getattr(functional.ScalingType, names[format.rpartition("_")[2]]) for format in formats)
    b_scales = b.scales.T if b.format == "fp8_e4m3_row" else b.scales
    got = functional.scaled_mm(a.elements, b.elements.T, a.scales, a_kind, b_scales, b_kind)
    exact = ops.dequantize(a).double() @ ops.dequantize(b).double().T
    assert (got - exact).norm() < 2**-8 * exact.norm()  # the result is bf16
