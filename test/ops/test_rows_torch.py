"""The norms and softmaxes of xfp_ops.torch behave as those of torch.nn.functional do."""

import inspect

import pytest
import torch
import torch.nn.functional as F
import xfp_ops.torch as xfp
from conftest import needs_gpu
from test_rows import NAMES, NORMS, SOFTMAXES, call, each_name, evaluate, operands, same_bits


def assert_like_pytorch(function, *inputs):
    """`function` takes a module and the inputs. Compares its result's values, type and strides, and its gradients."""
    inputs = [tensor.detach().requires_grad_() for tensor in inputs]
    result, expected = function(xfp, *inputs), function(F, *inputs)
    torch.testing.assert_close(result, expected)
    assert result.is_contiguous()
    gradient = torch.randn_like(expected)
    torch.testing.assert_close(*(torch.autograd.grad(y, inputs, gradient) for y in (result, expected)))


@each_name
def test_signature(name):
    ours, theirs = (inspect.signature(getattr(module, name)).parameters.values() for module in (xfp, F))
    assert [(p.name, p.kind, p.default) for p in ours] == [(p.name, p.kind, p.default) for p in theirs]


@pytest.mark.parametrize("name", NORMS)
@pytest.mark.parametrize("shape", [(2, 3, 4, 5), (4, 5), (0, 4, 5)], ids=str)
def test_several_strided_dimensions(name, shape, device):
    x, weight = torch.randn(shape, device=device).mT, torch.randn(4, 5, device=device).T
    assert_like_pytorch(lambda module, x, weight: getattr(module, name)(x, [5, 4], weight), x, weight)
    assert_like_pytorch(lambda module, x: getattr(module, name)(x, x.shape[-1:]), x)


def test_a_bias_alone_and_frozen_parameters(device):
    _, x, weight, bias = operands(3, 8, torch.float32, device)
    assert_like_pytorch(lambda module, x, bias: module.layer_norm(x, (8,), bias=bias), x, bias)
    assert_like_pytorch(lambda module, x: module.layer_norm(x, (8,), weight, bias), x)
    assert_like_pytorch(lambda module, weight: module.rms_norm(x, (8,), weight), weight)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
def test_default_epsilon(dtype, device):
    x = (torch.randn(3, 8, device=device) * 1e-3).to(dtype)
    torch.testing.assert_close(xfp.rms_norm(x, (8,)), F.rms_norm(x, (8,)))


@pytest.mark.parametrize("name", SOFTMAXES)
@pytest.mark.parametrize("shape", [(), (5,), (2, 3, 4), (2, 0, 3)], ids=str)
def test_each_dim(name, shape, device):
    x = torch.randn((*shape, 2), device=device)[..., 0]
    for dim in range(-max(len(shape), 1), max(len(shape), 1)):
        assert_like_pytorch(lambda module, x, dim=dim: getattr(module, name)(x, dim), x)
    with pytest.warns(UserWarning, match="Implicit dimension") as warnings:
        result = getattr(xfp, name)(x)
        torch.testing.assert_close(result, getattr(F, name)(x))
    assert warnings[0].filename == __file__


@pytest.mark.parametrize("name", SOFTMAXES)
def test_dtype_converts_first(name, device):
    for x in torch.arange(5, device=device), torch.randn(5, device=device).bfloat16():
        torch.testing.assert_close(*(getattr(module, name)(x, 0, dtype=torch.float32) for module in (xfp, F)))


@each_name
@pytest.mark.filterwarnings("ignore:Mismatch dtype")
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
@pytest.mark.parametrize("parameters", [None, torch.float32], ids=str)
def test_autocast(name, dtype, parameters, device):
    inputs = operands(3, 8, dtype, device, parameters)[1:]
    with torch.autocast(device, torch.bfloat16):
        torch.testing.assert_close(call(xfp, name, *inputs), call(F, name, *inputs), rtol=0.02, atol=0.02)


WRONG_CALLS = {
    "integers": lambda module, x: module.softmax(x.long(), 0),
    "integer norm": lambda module, x: module.rms_norm(x.long(), (4,)),
    "dim": lambda module, x: module.softmax(x, 2),
    "dim of a scalar": lambda module, x: module.log_softmax(x[0, 0], 1),
    "shape": lambda module, x: module.layer_norm(x, (3,)),
    "no shape": lambda module, x: module.rms_norm(x, ()),
    "long shape": lambda module, x: module.layer_norm(x, (1, 3, 4)),
    "long shape of rms_norm": lambda module, x: module.rms_norm(x, (1, 3, 4)),
    "an integer for a shape": lambda module, x: module.layer_norm(x, 4),
    "weight's shape": lambda module, x: module.rms_norm(x, (4,), x[:1]),
    "bias's shape": lambda module, x: module.layer_norm(x, (4,), None, x[0, :3]),
    "weight's type": lambda module, x: module.layer_norm(x, (4,), x[0].half()),
}


@pytest.mark.parametrize("case", WRONG_CALLS)
def test_errors_are_of_pytorchs_kind(case, device):
    x = torch.randn(3, 4, device=device)
    with pytest.raises((RuntimeError, ValueError, IndexError, TypeError)) as expected:
        WRONG_CALLS[case](F, x)
    with pytest.raises(expected.type):
        WRONG_CALLS[case](xfp, x)


@needs_gpu
def test_a_weight_on_another_device():
    with pytest.raises(RuntimeError, match="one device"):
        xfp.layer_norm(torch.randn(3, 4, device="cuda"), (4,), torch.randn(4))


@each_name
def test_a_second_derivative_raises(name, device):
    x = torch.randn(3, 4, device=device, requires_grad=True)
    (first,) = torch.autograd.grad(call(xfp, name, x), x, torch.randn_like(x), create_graph=True)
    with pytest.raises(RuntimeError, match="no autograd formula"):
        (first * x).sum().backward()


def test_opcheck(device):
    gradient, x, weight, bias = operands(3, 8, torch.bfloat16, device, torch.float32)
    tests = ["test_schema", "test_autograd_registration", "test_faketensor"]
    if device == "cuda":
        tests.append("test_aot_dispatch_dynamic")  # slow, and test_compile does much the same on the CPU
    ops = torch.ops.xfp
    torch.library.opcheck(ops.norm_backward, (gradient, x, weight, None, 8, 1e-5, False, True), test_utils=tests)
    torch.library.opcheck(ops.softmax_backward, (gradient, x, True), test_utils=tests)
    x, weight, bias = (tensor.requires_grad_() for tensor in (x.T.contiguous().T, weight, bias))
    torch.library.opcheck(ops.norm, (x, weight, bias, 8, 1e-5, True), test_utils=tests)
    torch.library.opcheck(ops.softmax, (x, False), test_utils=tests)


def test_compile(device):
    def chain(x, weight, bias):
        return [call(xfp, name, x, weight, bias) for name in NAMES] + [xfp.softmax(x, 0)]

    compiled = torch.compile(
        chain, fullgraph=True, dynamic=True, backend="inductor" if device == "cuda" else "aot_eager"
    )
    for rows, width in (3, 8), (5, 12):
        gradient, *inputs = operands(rows, width, torch.float32, device)
        inputs = [tensor.requires_grad_() for tensor in inputs]
        results, expected = compiled(*inputs), chain(*inputs)
        assert all(map(same_bits, results, expected))
        torch.testing.assert_close(*(torch.autograd.grad(y, inputs, [gradient] * 5) for y in (results, expected)))


@each_name
def test_the_number_of_threads_changes_no_bit(name):
    tensors, threads = operands(300, 500, torch.float32), torch.get_num_threads()
    results = []
    for count in 1, 3:
        torch.set_num_threads(count)
        results.append(evaluate(xfp, name, *tensors))
    torch.set_num_threads(threads)
    assert all(map(same_bits, *results))
