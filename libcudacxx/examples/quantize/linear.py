"""The forward and backward pass of a linear layer in fp8 and in NVFP4, against float.

The operands are those of a real layer in one training step, and then the same repeated to larger widths. On a Hopper
GPU, fp8 goes to PyTorch's scaled matrix product as it is. All else is dequantized first. Needs xfp-ops, PyTorch 2.11 or
newer, and on the first run transformers.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from model import MODEL, backward_pass
from torch import Tensor
from torch.nn import functional
from xfp_ops.torch import Quantized, dequantize, quantize

LAYER = "model.layers.10.mlp.down_proj"
CACHE = Path(__file__).resolve().parents[3] / "build" / "quantize" / f"{LAYER}.pt"
TOKENS = 128


def product(a: Quantized, b: Quantized) -> Tensor:
    """a times the transpose of b."""
    if a.format.startswith("fp8") and a.elements.is_cuda and torch.cuda.get_device_capability()[0] == 9:
        kinds = functional.ScalingType
        a_kind, b_kind = (
            kinds.BlockWise1x128 if x.format == "fp8_e4m3_128" else kinds.BlockWise128x128 for x in (a, b)
        )
        return functional.scaled_mm(a.elements, b.elements.T, a.scales, a_kind, b.scales, b_kind)
    return (dequantize(a) @ dequantize(b).T).bfloat16()


class Fp8:
    """DeepSeek's recipe: weights in tiles of 128 x 128, and all else in blocks of 128."""

    def weights(self, w: Tensor) -> Quantized:
        return quantize(w, "fp8_e4m3_128x128", layout="scaled_mm")

    def inputs(self, x: Tensor, for_weights: bool = False) -> Quantized:
        return quantize(x, "fp8_e4m3_128", layout="scaled_mm")

    gradients = inputs


@dataclass
class Nvfp4:
    """TransformerEngine's recipe: weights in tiles of 16 x 16, gradients rounded stochastically, and both operands of
    the weights' gradient rotated."""

    signs: int | None
    seed: int = 0

    def weights(self, w: Tensor) -> Quantized:
        return quantize(w, "nvfp4_16x16")

    def inputs(self, x: Tensor, for_weights: bool = False) -> Quantized:
        return quantize(x, "nvfp4", signs=self.signs if for_weights else None)

    def gradients(self, dy: Tensor, for_weights: bool = False) -> Quantized:
        self.seed += 1
        return quantize(dy, "nvfp4", signs=self.signs if for_weights else None, seed=self.seed)


class Linear(torch.autograd.Function):  # type: ignore[misc]
    """Blocks run along the dimension that a product sums over. The transposes are views."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, w: Tensor, recipe: Fp8 | Nvfp4) -> Tensor:
        ctx.save_for_backward(x, w)
        ctx.recipe = recipe
        return product(recipe.inputs(x), recipe.weights(w))

    @staticmethod
    def backward(ctx: Any, dy: Tensor) -> tuple[Tensor, Tensor, None]:
        (x, w), recipe = ctx.saved_tensors, ctx.recipe
        dx = product(recipe.gradients(dy), recipe.weights(w.T))
        dw = product(recipe.gradients(dy.T, for_weights=True), recipe.inputs(x.T, for_weights=True))
        return dx, dw, None


def real_operands() -> list[Tensor]:
    """The layer's input, its weights, and the gradient of its output."""
    if not CACHE.exists():
        seen: dict[str, Tensor] = {}

        def watch(model: torch.nn.Module) -> None:
            layer = model.get_submodule(LAYER)
            layer.register_forward_hook(lambda _, given, __: seen.update(x=given[0][0], w=layer.weight))
            layer.register_full_backward_hook(lambda _, __, given: seen.update(dy=given[0][0]))

        backward_pass(MODEL, watch)
        CACHE.parent.mkdir(parents=True, exist_ok=True)
        torch.save([seen[key].detach().bfloat16().cpu() for key in ("x", "w", "dy")], CACHE)
    return list(torch.load(CACHE, map_location="cuda" if torch.cuda.is_available() else "cpu"))


def repeated(matrix: Tensor, rows: int, columns: int) -> Tensor:
    """Each copy of the rows or columns is shuffled, so that no two blocks are alike."""
    indices = (
        torch.cat([torch.arange(had), *(torch.randperm(had) for _ in range(wanted // had))])[:wanted]
        for had, wanted in zip(matrix.shape, (rows, columns), strict=True)
    )
    return matrix[next(indices)][:, next(indices)].contiguous()


def errors(recipe: Fp8 | Nvfp4, x: Tensor, w: Tensor, dy: Tensor) -> list[float]:
    """Of the output and the two gradients, relative to the norm of each."""
    exact = x.float() @ w.float().T, dy.float() @ w.float(), dy.float().T @ x.float()
    leaves = [each.detach().requires_grad_() for each in (x, w)]
    y = Linear.apply(*leaves, recipe)
    results = y.detach(), *torch.autograd.grad(y, leaves, dy)
    return [float((got - right).norm() / right.norm()) for got, right in zip(results, exact, strict=True)]


def main() -> int:
    torch.manual_seed(0)
    inputs, weights, gradients = real_operands()
    print("| Inputs x outputs | Recipe | Output | Input's gradient | Weights' gradient |\n|---|---|--:|--:|--:|")
    worst = 0.0
    for width, height in (weights.shape[::-1], (1280, 11008), (11008, 1280)):
        x, w = repeated(inputs, TOKENS, width), repeated(weights, height, width)
        dy = repeated(gradients, TOKENS, height)
        recipes: dict[str, Fp8 | Nvfp4] = {"fp8": Fp8(), "NVFP4": Nvfp4(0xD7E8), "NVFP4, not rotated": Nvfp4(None)}
        rows = {name: errors(recipe, x, w, dy) for name, recipe in recipes.items()}
        for name, row in rows.items():
            print(f"| {width} x {height} | {name} | {' | '.join(f'{each:.1%}' for each in row)} |", flush=True)
        worst = float(torch.tensor([worst, *rows["fp8"]]).max())  # Python's max would drop a NaN
    return 0 if worst < 1 / 16 else 1  # half a step of e4m3


if __name__ == "__main__":
    raise SystemExit(main())
