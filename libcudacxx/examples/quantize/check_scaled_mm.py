"""Checks that PyTorch's scaled matrix product multiplies xfp's fp8 blocks and scales as they are.

Needs an sm_90 GPU, nvcc, and PyTorch 2.11 or newer with cuBLAS 12.9 or newer.
"""

import itertools

import torch
from blocks import Quantized, quantize, scaled_product


def operand(rows: int, columns: int, name: str) -> Quantized:
    # Each block and tile has a magnitude of its own, so a scale in the wrong place ruins the product.
    sizes = torch.rand(rows, columns // 128, device="cuda").mul(4).exp2().repeat_interleave(128, dim=1)
    slopes = torch.outer(*(torch.linspace(1, 9, length, device="cuda") for length in (rows, columns)))
    matrix = torch.randn(rows, columns, device="cuda") * sizes * slopes
    return quantize(matrix.bfloat16(), name, order="product")


def main() -> int:
    if not torch.cuda.is_available():
        raise SystemExit("This check needs a GPU.")
    torch.manual_seed(0)
    rows, tiles = "fp8_e4m3_128", "fp8_e4m3_128x128"
    errors = []
    for width, (left, right) in itertools.product((1280, 1536, 11008), ((rows, tiles), (rows, rows), (tiles, rows))):
        a, b = operand(384, width, left), operand(640, width, right)
        exact = a.dequantize().double() @ b.dequantize().double().t()
        errors.append(float((scaled_product(a, b) - exact).norm() / exact.norm()))
        print(f"K = {width}, {left} times {right}: relative error {errors[-1]:.1e} against the dequantized product")
    return 0 if all(error < 1e-3 for error in errors) else 1  # the tensor cores keep about 14 bits of a partial sum


if __name__ == "__main__":
    raise SystemExit(main())
