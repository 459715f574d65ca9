"""Compares an operator and its gradients with PyTorch in float64."""

import math

import torch


def on_grid(dtype, device, *shapes):
    """Tensors of different nonzero multiples of 1/8, so that extremes do not tie, and sums are exact in float64."""
    sizes = [math.prod(shape) for shape in shapes]
    assert sum(sizes) <= 512
    steps = torch.randperm(512, device=device)[: sum(sizes)] - 256
    values = ((steps + (steps >= 0)) / 8).to(dtype)
    # Transposed, so that strides count.
    return [
        part.view(shape[::-1]).permute(*range(len(shape))[::-1]).clone()
        for part, shape in zip(values.split(sizes), shapes, strict=True)
    ]


def check_against(ours, reference, *inputs, exact=True):
    """The result is float64's, rounded. Gradients, and a result that is not `exact`, may be rounded in steps."""
    own = [tensor.detach().requires_grad_() for tensor in inputs]
    wide = [tensor.detach().double().requires_grad_() for tensor in inputs]
    result, expected = ours(*own), reference(*wide)
    unit = torch.finfo(inputs[0].dtype).eps
    assert result.dtype == inputs[0].dtype and result.is_contiguous()
    torch.testing.assert_close(
        result, expected.to(result.dtype), rtol=0 if exact else 2 * unit, atol=0 if exact else 32 * unit
    )
    with torch.no_grad():
        assert torch.equal(ours(*inputs), result)

    gradient = torch.randint_like(result, -4, 5)
    pairs = zip(
        torch.autograd.grad(result, own, gradient), torch.autograd.grad(expected, wide, gradient.double()), strict=True
    )
    for actual, wanted in pairs:
        torch.testing.assert_close(actual.double(), wanted, rtol=2 * unit, atol=4 * unit)
