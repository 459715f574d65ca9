"""Times the scatters of xfp_ops.torch against PyTorch's own, on the loads of ../rows/loads.h and on tiny tensors."""

import statistics
import time
from collections.abc import Callable

import torch
import xfp_ops.torch as xt
from torch import Tensor
from torch.nn import functional

SOURCE_SIZE = 1 << 26
LOADS = (
    ("embed Zipf", 1024, 50257, "zipf"),
    ("embed unif", 1024, 50257, "uniform"),
    ("graph Zipf", 64, 1 << 17, "zipf"),
    ("graph unif", 64, 1 << 17, "uniform"),
    ("pooling", 256, 1024, "sorted"),
)

Scatter = Callable[[Tensor, Tensor, Tensor], object]


def deterministic_index_add(table: Tensor, index: Tensor, source: Tensor) -> None:
    torch.use_deterministic_algorithms(True)
    table.index_add_(0, index, source)
    torch.use_deterministic_algorithms(False)


# The first is the baseline. A scatter makes its own table, and so its time includes the zeros.
WAYS: tuple[tuple[str, Scatter], ...] = (
    ("PyTorch's `index_add_`", lambda table, index, source: table.index_add_(0, index, source)),
    ("the same, deterministic", deterministic_index_add),
    ("xfp's `index_add_`", lambda table, index, source: xt.index_add_(table, 0, index, source)),
    ("xfp's `scatter`", lambda table, index, source: xt.scatter(source, index, 0, dim_size=len(table))),
)


def make_indices(rows: int, table_rows: int, pattern: str) -> Tensor:
    ranks = torch.randperm(table_rows) + 1.0
    indices = torch.multinomial(1 / ranks if pattern == "zipf" else torch.ones_like(ranks), rows, replacement=True)
    return indices.sort().values if pattern == "sorted" else indices


def microseconds(scatter: Scatter, table: Tensor, index: Tensor, source: Tensor) -> float:
    """The median of five runs into a zeroed table, after one to warm up."""
    times = []
    for _ in range(6):
        table.zero_()
        if table.is_cuda:
            start, stop = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
            start.record()
            scatter(table, index, source)
            stop.record()
            stop.synchronize()
            times.append(1e3 * start.elapsed_time(stop))
        else:
            begin = time.perf_counter()
            scatter(table, index, source)
            times.append(1e6 * (time.perf_counter() - begin))
    return float(statistics.median(times[1:]))


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|")


def print_loads() -> None:
    indices = [make_indices(SOURCE_SIZE // width, table_rows, pattern) for _, width, table_rows, pattern in LOADS]
    print("<!-- table: Python scatter -->\n")
    print_row("µs", *(name for name, *_ in LOADS), "Ratio (worst)")
    print_row("---", *["--:"] * (len(LOADS) + 1))
    for device, dtype, label in (
        ("cuda", torch.float16, "half"),
        ("cuda", torch.bfloat16, "bf16"),
        ("cuda", torch.float32, "float"),
        ("cpu", torch.bfloat16, "CPU, bf16"),
        ("cpu", torch.float32, "CPU, float"),
    ):
        values = torch.randn(SOURCE_SIZE, device="cuda", dtype=dtype).to(device)
        baseline: list[float] = []
        for way, scatter in WAYS:
            if device == "cpu" and scatter not in (WAYS[0][1], WAYS[2][1]):
                continue
            times = [
                microseconds(scatter, values.new_empty(table_rows, width), index.to(device), values.view(-1, width))
                for (_, width, table_rows, _), index in zip(LOADS, indices, strict=True)
            ]
            baseline = baseline or times
            ratios = [own / theirs for own, theirs in zip(times, baseline, strict=True)]
            score = f"{statistics.geometric_mean(ratios):.2f} ({max(ratios):.2f})"
            print_row(f"{label}: {way}", *(f"{each:.0f}" for each in times), score)
    print(f"\n{torch.cuda.get_device_name()}, {torch.get_num_threads()} CPU threads, PyTorch {torch.__version__}.")
    print("\n<!-- end -->\n")


def call_time(call: Callable[[], object]) -> float:
    """In microseconds, from the best of seven loops."""
    times = []
    for _ in range(7):
        begin = time.perf_counter()
        for _ in range(500):
            call()
        torch.cuda.synchronize()
        times.append((time.perf_counter() - begin) / 500 * 1e6)
    return min(times)


def print_tiny_calls() -> None:
    table, source = torch.zeros(8, 64, device="cuda"), torch.ones(32, 64, device="cuda")
    index, offsets = torch.arange(32, device="cuda") % 8, torch.arange(0, 33, 4, device="cuda")
    leaf, starts = source.clone().requires_grad_(), offsets[:-1]
    print("<!-- table: Python tiny scatter -->\n")
    print_row("32 rows of 64, on the GPU", "xfp, µs", "PyTorch, µs", "Ratio")
    print_row("---", *["--:"] * 3)
    calls: tuple[tuple[str, Callable[[], object], Callable[[], object]], ...] = (
        ("`index_add_`", lambda: xt.index_add_(table, 0, index, source), lambda: table.index_add_(0, index, source)),
        ("`index_add`", lambda: xt.index_add(table, 0, index, source), lambda: table.index_add(0, index, source)),
        (
            "the same, for autograd",
            lambda: xt.index_add(table, 0, index, leaf),
            lambda: table.index_add(0, index, leaf),
        ),
        (
            "`scatter`",
            lambda: xt.scatter(source, index, 0, dim_size=8),
            lambda: source.new_zeros(8, 64).index_add_(0, index, source),
        ),
        (
            "`segment_csr`",
            lambda: xt.segment_csr(source, offsets),
            lambda: torch.segment_reduce(source, "sum", offsets=offsets, unsafe=True),
        ),
        (
            "`embedding_bag`",
            lambda: xt.embedding_bag(index, table, starts),
            lambda: functional.embedding_bag(index, table, starts),
        ),
    )
    for name, ours, theirs in calls:
        own, built_in = call_time(ours), call_time(theirs)
        print_row(name, f"{own:.1f}", f"{built_in:.1f}", f"{own / built_in:.2f}")
    print(f"\n{torch.cuda.get_device_name()}, PyTorch {torch.__version__}.\n\n<!-- end -->")


if __name__ == "__main__":
    torch.manual_seed(1)
    print_tiny_calls()
    print_loads()
