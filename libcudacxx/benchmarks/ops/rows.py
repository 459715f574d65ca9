"""Times the norms and softmaxes of xfp_ops.torch beside PyTorch's, and prints Markdown tables.

A GPU's time is that of a CUDA graph, so it leaves out Python's. The time of a tiny call is all Python and launch.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from typing import Any

import torch
import torch.nn.functional as F
import xfp_ops.torch as xfp
from torch import Tensor

NAMES = ("rms_norm", "layer_norm", "softmax", "log_softmax")
WIDTHS = (128, 256, 576, 1024, 4096, 4097, 12288, 32768, 151936)

Call = Callable[..., Any]


def operator(module: Any, name: str) -> Call:
    """A function of the input, the weight and the bias."""
    function = getattr(module, name)
    if name == "rms_norm":
        return lambda x, weight, bias: function(x, weight.shape, weight, 1e-5)
    if name == "layer_norm":
        return lambda x, weight, bias: function(x, weight.shape, weight, bias)
    return lambda x, weight, bias: function(x, -1)


def operands(values: int, width: int, device: str, dtype: torch.dtype = torch.bfloat16) -> list[Tensor]:
    shapes = ((values // width, width), (width,), (width,))
    return [torch.randn(shape, device=device, dtype=dtype) * 2 for shape in shapes]


def gpu_time(call: Call) -> float:
    """Microseconds: the median of 7 graphs of 5 calls."""
    call()
    graph = torch.cuda.CUDAGraph()
    graph.capture_begin()
    for _ in range(5):
        call()
    graph.capture_end()
    events = [torch.cuda.Event(enable_timing=True) for _ in range(8)]
    for event in events:
        graph.replay()
        event.record()
    torch.cuda.synchronize()
    return statistics.median(float(a.elapsed_time(b)) for a, b in zip(events, events[1:], strict=False)) * 1000 / 5


def wall_time(call: Call, calls: int) -> float:
    """Microseconds: the median of 7 runs, after one more."""
    times = []
    for _ in range(8):
        if torch.cuda.is_available():
            torch.cuda.synchronize()
        start = time.perf_counter()
        for _ in range(calls):
            call()
        times.append((time.perf_counter() - start) * 1e6 / calls)
    return statistics.median(times[1:])


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(first: str) -> None:
    print()
    print_row(first, *(f"`{name}`" for name in NAMES))
    print_row("---", *["--:"] * len(NAMES))


def compare(name: str, timer: Callable[[Call], float], peer: Callable[[Call], Call] = lambda call: call) -> str:
    ours, theirs = timer(operator(xfp, name)), timer(peer(operator(F, name)))
    return f"{ours:.{1 if ours < 100 else 0}f} ({ours / theirs:.2f})"


def compiled(call: Call) -> Call:
    torch.compiler.reset()
    return torch.compile(call, dynamic=False, fullgraph=True)


def forward_row(width: int) -> None:
    inputs = operands(1 << 27, width, "cuda")
    print_row(f"{width:,}", *(compare(name, lambda f: gpu_time(lambda: f(*inputs)), compiled) for name in NAMES))


def backward_row(width: int) -> None:
    inputs = [tensor.requires_grad_() for tensor in operands(1 << 27, width, "cuda")]
    gradient = torch.randn_like(inputs[0])

    def timer(function: Call) -> float:
        output = function(*inputs)
        return gpu_time(lambda: torch.autograd.grad(output, inputs, gradient, retain_graph=True, allow_unused=True))

    print_row(f"Backward, rows of {width:,}", *(compare(name, timer) for name in NAMES))


def wall_row(title: str, inputs: list[Tensor], calls: int) -> None:
    print_row(title, *(compare(name, lambda f: wall_time(lambda: f(*inputs), calls)) for name in NAMES))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("widths", nargs="*", type=int, default=WIDTHS)
    widths = parser.parse_args().widths
    if torch.cuda.is_available():
        torch.cuda.set_stream(torch.cuda.Stream())  # the default stream cannot be captured
        print_heading("Width, beside `torch.compile`")
        for width in widths:
            forward_row(width)
    print_heading("Beside eager PyTorch")
    if torch.cuda.is_available():
        for width in (128, 4096):
            backward_row(width)
        wall_row("A call on one row of 128", operands(128, 128, "cuda"), 500)
    for dtype in ("float32", "bfloat16"):
        wall_row(f"CPU, 2^24 {dtype} in rows of 4,096", operands(1 << 24, 4096, "cpu", getattr(torch, dtype)), 1)
    gpu = torch.cuda.get_device_name() if torch.cuda.is_available() else "No GPU"
    print(f"\n{gpu}, {torch.get_num_threads()} CPU threads, PyTorch {torch.__version__.split('+')[0]}.")


if __name__ == "__main__":
    main()
