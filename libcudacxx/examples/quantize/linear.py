"""The three products of a linear layer's forward and backward pass, in fp8 and in NVFP4, against float.

The operands are those of a real layer in one training step, and then the same repeated to larger widths. On an sm_90
GPU, fp8 goes to PyTorch's scaled matrix product as it is. All else is dequantized first. Needs nvcc, PyTorch 2.11 or
newer, and on the first run transformers.
"""

import torch
from blocks import BUILD, FORMATS, Quantized, quantize, scaled_product
from model import MODEL, backward_pass

LAYER = "model.layers.10.mlp.down_proj"
TOKENS = 128
SIGNS = 0xD7E8  # TransformerEngine's


def real_operands() -> list[torch.Tensor]:
    """The layer's input, its weights, and the gradient of its output."""
    path = BUILD / f"{LAYER}.pt"
    if not path.exists():
        seen: dict[str, torch.Tensor] = {}

        def watch(model: torch.nn.Module) -> None:
            layer = model.get_submodule(LAYER)
            layer.register_forward_hook(lambda _, given, __: seen.update(x=given[0][0], w=layer.weight))
            layer.register_full_backward_hook(lambda _, __, given: seen.update(dy=given[0][0]))

        backward_pass(MODEL, watch)
        path.parent.mkdir(parents=True, exist_ok=True)
        torch.save([seen[key].detach().bfloat16().cpu() for key in ("x", "w", "dy")], path)
    return list(torch.load(path, map_location="cuda" if torch.cuda.is_available() else "cpu"))


def repeated(matrix: torch.Tensor, rows: int, columns: int) -> torch.Tensor:
    """Each copy of the rows or columns is shuffled, so that no two blocks are alike."""
    indices = (
        torch.cat([torch.arange(had), *(torch.randperm(had) for _ in range(wanted // had))])[:wanted]
        for had, wanted in zip(matrix.shape, (rows, columns), strict=True)
    )
    return matrix[next(indices)][:, next(indices)].contiguous()


def error(got: torch.Tensor, a: torch.Tensor, b: torch.Tensor) -> float:
    exact = a.float() @ b.float().t()
    return float((got - exact).norm() / exact.norm())


def in_fp8(a: torch.Tensor, b: torch.Tensor, is_weight: bool) -> torch.Tensor:
    left = quantize(a, "fp8_e4m3_128", order="product")
    right = quantize(b, "fp8_e4m3_128x128" if is_weight else "fp8_e4m3_128", order="product")
    return scaled_product(left, right) if a.is_cuda else left.dequantize() @ right.dequantize().t()


def in_nvfp4(a: torch.Tensor, b: torch.Tensor, signs: int | None) -> torch.Tensor:
    left, right = (Quantized(x, FORMATS["nvfp4"]).quantize(x, signs=signs).dequantize() for x in (a, b))
    return left @ right.t()


def main() -> int:
    torch.manual_seed(0)
    inputs, weights, gradients = real_operands()
    print("| Inputs x outputs | Product | fp8 | NVFP4 | NVFP4, rotated |\n|---|---|--:|--:|--:|")
    worst = 0.0
    for width, height in (weights.shape[::-1], (1280, 11008)):
        x, w = repeated(inputs, TOKENS, width), repeated(weights, height, width)
        dy = repeated(gradients, TOKENS, height)
        # Each product is a times the transpose of b. The transposes here are views.
        for name, a, b in (("output", x, w), ("input's gradient", dy, w.t()), ("weights' gradient", dy.t(), x.t())):
            products = in_fp8(a, b, is_weight=b.data_ptr() == w.data_ptr()), in_nvfp4(a, b, None), in_nvfp4(a, b, SIGNS)
            errors = [error(product, a, b) for product in products]
            print(f"| {width} x {height} | {name} | {' | '.join(f'{each:.1%}' for each in errors)} |")
            worst = max(worst, errors[0])
    return 0 if worst < 1 / 16 else 1  # half a step of e4m3


if __name__ == "__main__":
    raise SystemExit(main())
