"""Checks that torch._scaled_mm multiplies xfp's fp8 blocks and scales as they are.

Needs an sm_90 GPU, nvcc, and PyTorch with cuBLAS 12.9 or newer.
"""

import torch
from blocks import Quantized, quantize


def operand(rows: int, columns: int, name: str) -> Quantized:
    # Each block and tile has a magnitude of its own, so a scale in the wrong place ruins the product.
    sizes = torch.rand(rows, columns // 128, device="cuda").mul(4).exp2().repeat_interleave(128, dim=1)
    slopes = torch.outer(*(torch.linspace(1, 9, length, device="cuda") for length in (rows, columns)))
    matrix = torch.randn(rows, columns, device="cuda") * sizes * slopes
    return quantize(matrix.bfloat16(), name, order="columns" if name == "fp8_e4m3_128" else "rows")


def main() -> int:
    if not torch.cuda.is_available():
        raise SystemExit("This check needs a GPU.")
    torch.manual_seed(0)
    rows, tiles = "fp8_e4m3_128", "fp8_e4m3_128x128"
    errors = []
    for left, right in ((rows, tiles), (rows, rows), (tiles, rows)):
        a, b = operand(384, 1536, left), operand(640, 1536, right)
        a_elements, b_elements = (x.elements.view(torch.float8_e4m3fn) for x in (a, b))
        product = torch._scaled_mm(a_elements, b_elements.t(), a.scales, b.scales.t(), out_dtype=torch.float32)
        exact = a.dequantize().double() @ b.dequantize().double().t()
        error = float((product - exact).norm() / exact.norm())
        print(f"{left} times {right}: relative error {error:.1e} against the product of the dequantized matrices")
        errors.append(error)
    return 0 if all(error < 1e-3 for error in errors) else 1  # the tensor cores keep about 14 bits of a partial sum


if __name__ == "__main__":
    raise SystemExit(main())
