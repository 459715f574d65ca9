"""Quantizes a model's matrices to each block format, and prints the size, the error and the speed.

Runs on the GPU if there is one. Needs nvcc, PyTorch, safetensors, huggingface_hub and tqdm.
"""

import math
import time
from concurrent.futures import ThreadPoolExecutor

import torch
from blocks import FORMATS, Format, Quantized, library
from model import load_matrices, parse_arguments
from tqdm import tqdm


def seconds_to_quantize(matrices: list[torch.Tensor], results: list[Quantized], rule: str) -> float:
    def quantize_all() -> None:
        for matrix, result in zip(matrices, results, strict=True):
            result.quantize(matrix, rule)

    if not matrices[0].is_cuda:
        start = time.thread_time()
        quantize_all()
        return time.thread_time() - start

    # Python takes longer to call a kernel than the kernel takes on a small matrix, so a graph replays the calls.
    quantize_all()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        quantize_all()
    graph.replay()
    first, last = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    first.record()
    graph.replay()
    last.record()
    last.synchronize()
    return float(first.elapsed_time(last)) / 1000


def energy(matrix: torch.Tensor) -> float:
    return float(torch.linalg.vector_norm(matrix, dim=1, dtype=torch.float32).double().square().sum())


def measure(matrices: list[torch.Tensor], signal: float, format: Format, rule: str) -> str:
    results = [Quantized(matrix, format) for matrix in matrices]
    seconds = seconds_to_quantize(matrices, results, rule)
    noise = sum(energy(result.dequantize().sub_(matrix)) for matrix, result in zip(matrices, results, strict=True))
    decibels = 10 * math.log10(signal / noise) if noise > 0 else math.inf
    size = sum(result.nbytes for result in results)
    speed = (size + sum(matrix.nbytes for matrix in matrices)) / seconds
    bar = "█" * round(min(decibels, 40))
    return f"{format.name:17} {rule:12} {size / 1e6:7.1f} {speed / 1e9:8.2f} {decibels:6.2f} {bar}"


def main() -> None:
    arguments = parse_arguments(__doc__)
    on_gpu = torch.cuda.is_available()
    matrices = list(load_matrices(arguments, "cuda" if on_gpu else "cpu").values())
    with ThreadPoolExecutor(torch.get_num_threads()) as pool:
        list(tqdm(pool.map(library, arguments.formats), "compiling", len(arguments.formats), leave=False, disable=None))

    where = torch.cuda.get_device_name() if on_gpu else "one thread of the host"
    print(f"{len(matrices)} matrices, {sum(matrix.nbytes for matrix in matrices) / 1e6:.1f} MB as bf16, on {where}")
    print(f"{'format':17} {'scale rule':12} {'MB':>7} {'GB/s':>8} {'dB':>6} signal to noise")
    signal = sum(map(energy, matrices))
    cases = [(FORMATS[name], rule) for name in arguments.formats for rule in FORMATS[name].rules]
    for format, rule in tqdm(cases, "quantizing", leave=False, disable=None):
        tqdm.write(measure(matrices, signal, format, rule))


if __name__ == "__main__":
    main()
