"""Scatter-max and scatter-add of trained weights with xfp's atomics, checked and timed against PyTorch.

Needs a GPU, nvcc, PyTorch and safetensors. The model.safetensors of sentence-transformers/all-MiniLM-L6-v2 will do.
"""

import argparse
import ctypes
import statistics
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch.utils import cpp_extension

HERE = Path(__file__).resolve().parent


class Arguments(ctypes.Structure):
    """scatter_arguments of scatter.cu."""

    _fields_ = (
        *((name, ctypes.c_void_p) for name in ("out", "source", "index")),
        *((name, ctypes.c_uint) for name in ("out_rows", "rows", "columns")),
    )


def build_kernel() -> ctypes.CDLL:
    # A plain -I: PyTorch's own headers and the toolkit's must come after the overlay.
    flags = ["-O2", f"-I{HERE.parents[1] / 'include'}"]
    sources = [str(HERE / "scatter.cu")]
    return ctypes.CDLL(cpp_extension.load("xfp_scatter", sources, extra_cuda_cflags=flags, is_python_module=False))


def xfp_scatter(kernel: ctypes.CDLL, out: torch.Tensor, index: torch.Tensor, source: torch.Tensor, reduce: str) -> None:
    arguments = Arguments(out.data_ptr(), source.data_ptr(), index.data_ptr(), len(out), *source.shape)
    flags = (ctypes.c_bool(source.dtype == torch.bfloat16), ctypes.c_bool(reduce == "sum"))
    torch.cuda.check_error(kernel.scatter(arguments, *flags, ctypes.c_void_p(torch.cuda.current_stream().cuda_stream)))


def torch_scatter(out: torch.Tensor, index: torch.Tensor, source: torch.Tensor, reduce: str) -> None:
    out.scatter_reduce_(0, index[:, None].expand_as(source), source, reduce)


def measure(start: torch.Tensor, scatter: Callable[[torch.Tensor], None]) -> tuple[torch.Tensor, float]:
    """The result, and the median of five times in microseconds after one run to warm up."""
    times = []
    for _ in range(6):
        out = start.clone()
        begin, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
        begin.record()
        scatter(out)
        end.record()
        end.synchronize()
        times.append(1000 * begin.elapsed_time(end))
    return out, statistics.median(times[1:])


def cases(weights: torch.Tensor) -> Iterator[tuple[str, torch.Tensor, int]]:
    """Each case's name, source matrix and number of output rows."""
    yield "per column", weights, 1
    yield "rows to 64 groups", weights, 64
    yield "rows to 4096 groups", weights, 4096
    yield "elements to 1024 cells", weights.reshape(-1, 1), 1024


def compare(kernel: ctypes.CDLL, source: torch.Tensor, out_rows: int, reduce: str) -> tuple[float, float, bool]:
    """Our time, PyTorch's time, and whether our result is right."""
    index = torch.randint(out_rows, (len(source),), device="cuda")
    start = source.new_full((out_rows, source.shape[1]), 0 if reduce == "sum" else -torch.inf)
    ours, our_time = measure(start, lambda out: xfp_scatter(kernel, out, index, source, reduce))
    theirs, their_time = measure(start, lambda out: torch_scatter(out, index, source, reduce))
    if reduce == "amax":
        return our_time, their_time, torch.equal(ours, theirs)

    # A rounded sum depends on the order of its terms, so the two differ. Ours must be about as close to the exact one.
    exact = start.double()
    torch_scatter(exact, index, source.double(), reduce)
    return our_time, their_time, bool((ours - exact).norm() <= 2 * (theirs - exact).norm())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a safetensors file")
    parser.add_argument("--tensor", help="the matrix to use (default: the largest)")
    options = parser.parse_args()
    if not options.file.is_file():
        parser.error(f"{options.file} is not a file")
    if not torch.cuda.is_available():
        parser.error("PyTorch finds no GPU")

    matrices = {name: tensor for name, tensor in load_file(options.file).items() if tensor.dim() == 2}
    name = options.tensor or max(matrices, key=lambda key: matrices[key].numel(), default=None)
    if name not in matrices or not 0 < matrices[name].numel() < 2**31:
        parser.error(f"choose a matrix of 1 to 2^31 elements; the file has: {', '.join(matrices) or 'none'}")

    kernel = build_kernel()
    torch.manual_seed(1)
    print(f"{name} {list(matrices[name].shape)}, {torch.cuda.get_device_name()}, PyTorch {torch.__version__}")
    print(f"{'case':24}{'type':10}{'reduce':8}{'xfp us':>10}{'PyTorch us':>12}  result")
    all_right = True
    for dtype in (torch.float16, torch.bfloat16):
        for case, source, out_rows in cases(matrices[name].to("cuda", dtype).contiguous()):
            for reduce in ("amax", "sum"):
                ours, theirs, right = compare(kernel, source, out_rows, reduce)
                verdict = "WRONG" if not right else "equal" if reduce == "amax" else "as accurate"
                print(f"{case:24}{str(dtype)[6:]:10}{reduce:8}{ours:10.0f}{theirs:12.0f}  {verdict}")
                all_right = all_right and right
    return 0 if all_right else 1


if __name__ == "__main__":
    sys.exit(main())
