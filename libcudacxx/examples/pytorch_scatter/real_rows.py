"""Scatters the embeddings of a real text, checks the results against float64, and times them against PyTorch."""

import argparse
import statistics
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import torch
from scatter import deterministic_index_add_, index_add_, index_amax_

Scatter = Callable[[torch.Tensor, torch.Tensor, torch.Tensor], object]
PASSAGE = 128


def torch_add(out: torch.Tensor, index: torch.Tensor, source: torch.Tensor) -> None:
    out.index_add_(0, index, source)


def torch_amax(out: torch.Tensor, index: torch.Tensor, source: torch.Tensor) -> None:
    out.scatter_reduce_(0, index[:, None].expand_as(source), source, "amax")


WAYS: tuple[tuple[str, Scatter, Scatter], ...] = (
    ("add", index_add_, torch_add),
    ("deterministic add", deterministic_index_add_, torch_add),
    ("amax", index_amax_, torch_amax),
)


def cases(file: Path) -> Iterator[tuple[str, int, torch.Tensor, torch.Tensor]]:
    """Each case's name, number of output rows, index and source."""
    data = torch.load(file, map_location="cuda")
    ids = data["ids"]
    embeddings = data["rows"][ids.unique(return_inverse=True)[1]]

    # Each token collects the tokens that follow it. The gradient of an embedding table has the same indices.
    yield "by token", data["vocabulary"], ids, embeddings.roll(-1, 0)
    yield "by passage", len(ids) // PASSAGE + 1, torch.arange(len(ids), device="cuda") // PASSAGE, embeddings


def measure(scatter: Scatter, start: torch.Tensor, *arguments: torch.Tensor) -> tuple[torch.Tensor, float]:
    """The result, and the median of five times in microseconds after one run to warm up."""
    times = []
    for _ in range(6):
        out = start.clone()
        begin, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
        begin.record()
        scatter(out, *arguments)
        end.record()
        end.synchronize()
        times.append(1000 * begin.elapsed_time(end))
    return out, statistics.median(times[1:])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the output of prepare_rows.py")
    file = parser.parse_args().file
    if not file.is_file():
        parser.error(f"{file} is not a file")

    print("<!-- table: real rows -->\n")
    print("| Scatter | xfp, µs | PyTorch, µs | xfp's error | PyTorch's error |\n| --- | --: | --: | --: | --: |")
    wrong = []
    for case, out_rows, index, rows in cases(file):
        for dtype, type_name in ((torch.float16, "half"), (torch.bfloat16, "bf16"), (torch.float32, "float")):
            source = rows.to(dtype)
            start = source.new_zeros(out_rows, source.shape[1])
            for way, ours, theirs in WAYS:
                exact = start.double()
                theirs(exact, index, source.double())
                torch.use_deterministic_algorithms(ours is deterministic_index_add_)
                results, times = zip(*(measure(each, start, index, source) for each in (ours, theirs)), strict=True)
                torch.use_deterministic_algorithms(False)
                errors = [float((result - exact).norm() / exact.norm()) for result in results]
                name = f"{case}, {type_name}, {way}"
                print(f"| {name} | {times[0]:.0f} | {times[1]:.0f} | {errors[0]:.1e} | {errors[1]:.1e} |")

                # A plain sum is rounded at each step, in an order that varies. The others are rounded at most once.
                limit = 2 * errors[1] if ours is index_add_ else float((exact.to(dtype) - exact).norm() / exact.norm())
                if not errors[0] <= limit * 1.001:
                    wrong.append(name)
    print(f"\n{torch.cuda.get_device_name()}, PyTorch {torch.__version__}, {len(index)} tokens.\n\n<!-- end -->")
    if wrong:
        print("Wrong:", *wrong, sep="\n  ", file=sys.stderr)
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
