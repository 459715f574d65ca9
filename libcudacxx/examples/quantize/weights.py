"""Quantizes a model's matrices to each block format, and prints the size and the error.

Runs on the GPU if there is one. Needs xfp-ops, PyTorch, safetensors and huggingface_hub.
"""

import math

import torch
from formats import FORMATS
from model import load_matrices, parse_arguments
from xfp_ops import FormatName, Rule, dequantize, quantize


def energy(matrix: torch.Tensor) -> float:
    return float(torch.linalg.vector_norm(matrix, dim=1, dtype=torch.float32).double().square().sum())


def report(matrices: list[torch.Tensor], signal: float, format: FormatName, rule: Rule) -> None:
    size, noise = 0, 0.0
    for matrix in matrices:
        result = quantize(matrix, format, rule=rule)
        size += result.elements.nbytes + result.scales.nbytes
        noise += energy(dequantize(result).sub_(matrix))
    decibels = 10 * math.log10(signal / noise) if noise > 0 else math.inf
    print(f"{format:17} {rule:18} {size / 1e6:7.1f} {decibels:6.2f} {'█' * round(min(decibels, 40))}", flush=True)


def main() -> None:
    arguments = parse_arguments(__doc__)
    matrices = list(load_matrices(arguments, "cuda" if torch.cuda.is_available() else "cpu").values())
    print(f"{len(matrices)} matrices, {sum(matrix.nbytes for matrix in matrices) / 1e6:.1f} MB as bf16")
    print(f"{'format':17} {'scale rule':18} {'MB':>7} {'dB':>6} signal to noise")
    signal = sum(map(energy, matrices))
    for format in (FORMATS[name] for name in arguments.formats):
        report(matrices, signal, format.name, "standard")
        for rule in format.other_rules:
            report(matrices, signal, format.name, rule)


if __name__ == "__main__":
    main()
