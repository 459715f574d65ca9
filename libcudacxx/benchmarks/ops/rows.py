"""Times the norms and softmaxes of xfp_ops.torch beside PyTorch's, and prints Markdown tables.

A GPU's time is that of a CUDA graph, so it leaves out Python's. The time of a tiny call is all Python and launch.
"""

import itertools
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
    return statistics.median(float(a.elapsed_time(b)) for a, b in itertools.pairwise(events)) * 1000 / 5


def wall_time(call: Call, calls: int) -> float:
    """Microseconds: the median of 7 runs, after one more."""
    times = []
    for _ in range(8):
        torch.cuda.synchronize()
        start = time.perf_counter()
        for _ in range(calls):
            call()
        times.append((time.perf_counter() - start) * 1e6 / calls)
    return statistics.median(times[1:])


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(table: str, first: str) -> None:
    print(f"<!-- table: {table} -->\n")
    print_row(first, *(f"`{name}`" for name in NAMES))
    print_row("---", *["--:"] * len(NAMES))


def print_ending() -> None:
    machine = f"{torch.cuda.get_device_name()}, {torch.get_num_threads()} CPU threads"
    print(f"\n{machine}, PyTorch {torch.__version__}.\n\n<!-- end -->\n")


def compare(title: str, timer: Callable[[Call], float], peer: Callable[[Call], Call] = lambda f: f) -> list[float]:
    """Prints xfp's times, and returns their ratios to the peer's."""
    times = [(timer(operator(xfp, name)), timer(peer(operator(F, name)))) for name in NAMES]
    print_row(title, *(f"{ours:.0f} ({ours / theirs:.2f})" for ours, theirs in times))
    return [ours / theirs for ours, theirs in times]


def compiled(call: Call) -> Call:
    torch.compiler.reset()
    result: Call = torch.compile(call, dynamic=False, fullgraph=True)
    return result


def forward_row(width: int) -> list[float]:
    inputs = operands(1 << 27, width, "cuda")
    return compare(f"Rows of {width:,}", lambda f: gpu_time(lambda: f(*inputs)), compiled)


def backward_row(width: int) -> None:
    inputs = [tensor.requires_grad_() for tensor in operands(1 << 27, width, "cuda")]
    gradient = torch.randn_like(inputs[0])

    def timer(function: Call) -> float:
        output = function(*inputs)
        return gpu_time(lambda: torch.autograd.grad(output, inputs, gradient, retain_graph=True, allow_unused=True))

    compare(f"Backward, rows of {width:,}", timer)


def wall_row(title: str, inputs: list[Tensor], calls: int) -> None:
    compare(title, lambda f: wall_time(lambda: f(*inputs), calls))


def main() -> None:
    torch.cuda.set_stream(torch.cuda.Stream())  # the default stream cannot be captured
    print_heading("Python rows", "µs (over `torch.compile`'s)")
    columns = list(zip(*(forward_row(width) for width in WIDTHS), strict=True))
    print_row("Mean ratio (worst)", *(f"{statistics.geometric_mean(each):.2f} ({max(each):.2f})" for each in columns))
    print_ending()

    print_heading("Python eager rows", "µs (over eager PyTorch's)")
    for width in (128, 4096):
        backward_row(width)
    wall_row("A call on one row of 128", operands(128, 128, "cuda"), 500)
    for name, dtype in (("float", torch.float32), ("bf16", torch.bfloat16)):
        wall_row(f"CPU, 2^24 {name} in rows of 4,096", operands(1 << 24, 4096, "cpu", dtype), 1)
    print_ending()


if __name__ == "__main__":
    main()
