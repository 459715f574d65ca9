"""Runs the given bench_fused, and prints its first table with torch.compile's times for the same work beside it."""

import subprocess
import sys
from collections.abc import Callable

import torch
import torch.nn.functional as F
from torch import Tensor

VALUES = 1 << 27
WIDTH = 4096
FP8 = torch.float8_e4m3fn
FP4_TIES = (0.25, 0.75, 1.25, 1.75, 2.5, 3.5, 5.0)


def to_fp8(x: Tensor, length: int) -> tuple[Tensor, Tensor]:
    blocks = x.view(-1, length)
    scales = blocks.abs().amax(-1, keepdim=True).clamp(min=1e-30) / 448
    return (blocks / scales).to(FP8), scales


def to_nvfp4(x: Tensor, t: float) -> tuple[Tensor, Tensor]:
    blocks = x.view(-1, 16)
    scales = (blocks.abs().amax(-1, keepdim=True) / (6 * t)).clamp(2**-9, 448).to(FP8)
    scaled = blocks / (scales.float() * t)
    codes = (scaled < 0).to(torch.uint8) * 8
    for tie in FP4_TIES:
        codes = codes + (scaled.abs() > tie)
    return codes[:, ::2] | codes[:, 1::2] << 4, scales


def add_rms_norm(x: Tensor, residual: Tensor, gains: Tensor) -> tuple[Tensor, ...]:
    total = x + residual
    return total, *to_fp8(F.rms_norm(total.float(), (WIDTH,), gains.float(), 1e-5), WIDTH)


def fp4_times_vector(pairs: Tensor, scales: Tensor, x: Tensor) -> Tensor:
    def widen(codes: Tensor) -> Tensor:  # as the bits of a half that is 2^-14 times the value
        return (codes >> 3 << 15 | (codes & 7) << 9).view(torch.float16).float()

    wide = pairs.to(torch.int16)
    products = widen(wide & 15) * x[::2] + widen(wide >> 4) * x[1::2]
    factors = scales.float() if scales.dtype == FP8 else (scales.int() << 23).view(torch.float32)
    return ((products.view(*scales.shape, -1) * factors[..., None]).sum((1, 2)) * 2**14).bfloat16()


def adamw(g: Tensor, w: Tensor, m: Tensor, m_scales: Tensor, r: Tensor, r_scales: Tensor) -> tuple[Tensor, ...]:
    gradient = g.view(-1, 128).float()
    mean = m.float() * m_scales * 0.9 + gradient * 0.1
    root = ((r.float() * r_scales) ** 2 * 0.95 + gradient**2 * 0.05).sqrt()
    updated = w.view(-1, 128).float() * 0.9999 - 1e-3 * mean / (root + 1e-8)
    bits = updated.view(torch.int32) + torch.randint_like(updated, 1 << 16, dtype=torch.int32)
    return (bits & -(1 << 16)).view(torch.float32).bfloat16(), *to_fp8(mean, 128), *to_fp8(root, 128)


def cases() -> dict[str, tuple[Callable[..., object], tuple[Tensor, ...]]]:
    def normal(*shape: int) -> Tensor:
        return torch.randn(shape, device="cuda", dtype=torch.bfloat16) * 2

    def codes(low: int, high: int, columns: int) -> Tensor:
        return torch.randint(low, high, (4 * VALUES // WIDTH, columns), device="cuda", dtype=torch.uint8)

    x, y, gains, biases = normal(VALUES // WIDTH, WIDTH), normal(VALUES // WIDTH, WIDTH), normal(WIDTH), normal(WIDTH)
    logits, pairs = normal(VALUES // 128256, 128256), codes(0, 256, WIDTH // 2)
    return {
        "RMSNorm": (lambda x, g: F.rms_norm(x, (WIDTH,), g, 1e-5), (x, gains)),
        "LayerNorm": (lambda x, g, b: F.layer_norm(x, (WIDTH,), g, b), (x, gains, biases)),
        "Softmax": (lambda x: x.softmax(-1), (x,)),
        "Softmax of 128,256": (lambda x: x.softmax(-1), (logits,)),
        "Residual add, RMSNorm, fp8": (add_rms_norm, (x, y, gains)),
        "GELU": (lambda x: F.gelu(x), (x,)),
        "SiLU times gate, fp8": (lambda x, y: to_fp8(F.silu(x.float()) * y, 128), (x, y)),
        "SiLU times gate, NVFP4": (lambda x, y: to_nvfp4(F.silu(x.float()) * y, 0.03), (x, y)),
        "MXFP4 times a vector": (fp4_times_vector, (pairs, codes(120, 128, WIDTH // 32), gains)),
        "NVFP4 times a vector": (fp4_times_vector, (pairs, codes(48, 80, WIDTH // 16).view(FP8), gains)),
        "AdamW": (adamw, (x, y, *to_fp8(x.float(), 128), *to_fp8(y.float().abs(), 128))),
    }


def microseconds(function: Callable[..., object], arguments: tuple[Tensor, ...]) -> float:
    """The median of five, each behind a launch that is still running, as in traffic.cuh."""
    compiled = torch.compile(function, dynamic=False, fullgraph=True)
    times = []
    for _ in range(6):
        start, stop = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
        for _ in range(4):
            compiled(*arguments)
        start.record()
        compiled(*arguments)
        stop.record()
        stop.synchronize()
        times.append(1000 * float(start.elapsed_time(stop)))
    return sorted(times[1:])[2]


def main() -> None:
    times = {name: microseconds(*case) for name, case in cases().items()}
    output = subprocess.run([sys.argv[1]], check=True, capture_output=True, text=True).stdout
    first_table, end, rest = output.partition("<!-- end -->")
    for line in first_table.splitlines():
        cells = [cell.strip() for cell in line.split("|")[1:-1]]
        if not cells:
            print(line)
        elif cells[0] in times:
            print(line, f"{times[cells[0]] / float(cells[1]):.2f} |")
        else:
            print(line, "--: |" if cells[0] == "---" else f"`torch.compile` {torch.__version__.split('+')[0]} |")
    print(end + rest)


if __name__ == "__main__":
    main()
