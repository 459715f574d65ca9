"""Times PyTorch on the loads of loads.h, in the columns of bench_rows. Run both on one GPU, one after the other."""

import statistics
from collections.abc import Callable

import torch

SOURCE_SIZE = 1 << 26
SCORED_LOADS = 5
LOADS = (
    ("embed Zipf", 1024, 50257, "zipf"),
    ("embed unif", 1024, 50257, "uniform"),
    ("graph Zipf", 64, 1 << 17, "zipf"),
    ("graph unif", 64, 1 << 17, "uniform"),
    ("pooling", 256, 1024, "sorted"),
    ("graph sort", 64, 1 << 17, "sorted"),
)

Scatter = Callable[[torch.Tensor, torch.Tensor, torch.Tensor], None]


def index_add(table: torch.Tensor, index: torch.Tensor, source: torch.Tensor) -> None:
    table.index_add_(0, index, source)


def amax(table: torch.Tensor, index: torch.Tensor, source: torch.Tensor) -> None:
    table.scatter_reduce_(0, index[:, None].expand_as(source), source, "amax")


# Each way's name, its scatter, and whether it must be deterministic.
WAYS = (
    ("`index_add_`", index_add, False),
    ("`index_add_`, deterministic", index_add, True),
    ("`scatter_reduce_`, amax", amax, False),
)


def make_indices(rows: int, table_rows: int, pattern: str) -> torch.Tensor:
    ranks = torch.randperm(table_rows, device="cuda") + 1.0
    indices = torch.multinomial(1 / ranks if pattern == "zipf" else torch.ones_like(ranks), rows, replacement=True)
    return indices.sort().values if pattern == "sorted" else indices


def run_times(scatter: Scatter, table: torch.Tensor, index: torch.Tensor, source: torch.Tensor) -> list[float]:
    """In microseconds, of five runs into a zeroed table, after one to warm up."""
    times = []
    for _ in range(6):
        start, stop = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
        table.zero_()
        start.record()
        scatter(table, index, source)
        stop.record()
        stop.synchronize()
        times.append(1000 * start.elapsed_time(stop))
    return times[1:]


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|")


def main() -> None:
    torch.manual_seed(1)
    indices = [make_indices(SOURCE_SIZE // width, table_rows, pattern) for _, width, table_rows, pattern in LOADS]
    print("<!-- table: rows in PyTorch -->\n")
    print_row("µs", *(name for name, *_ in LOADS), "Score")
    print_row("---", *["--:"] * (len(LOADS) + 1))
    spreads = []
    for dtype, type_name in ((torch.float16, "half"), (torch.bfloat16, "bf16")):
        values = torch.randn(SOURCE_SIZE, device="cuda", dtype=dtype)
        for way, scatter, deterministic in WAYS:
            torch.use_deterministic_algorithms(deterministic)
            runs = [
                run_times(scatter, values.new_empty(table_rows, width), index, values.view(-1, width))
                for (_, width, table_rows, _), index in zip(LOADS, indices, strict=True)
            ]
            medians = [statistics.median(times) for times in runs]
            spreads += [(max(times) - min(times)) / statistics.median(times) for times in runs]
            score = statistics.geometric_mean(medians[:SCORED_LOADS])
            print_row(f"{type_name} {way}", *(f"{time:.0f}" for time in (*medians, score)))
    print(
        f"\n{torch.cuda.get_device_name()}, PyTorch {torch.__version__}. The runs of a timing typically differ by",
        f"{statistics.median(spreads):.1%}, and at most by {max(spreads):.0%}.\n\n<!-- end -->",
    )


if __name__ == "__main__":
    main()
