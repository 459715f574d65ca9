"""Times xfp against torchao: on one host thread in processor time, and with --gpu against torch.compile.

Needs xfp-ops, PyTorch and torchao. nvfp4's time includes finding the tensor scale, on both sides.
"""

import argparse
import platform
import statistics
import time
from collections.abc import Callable
from functools import partial
from importlib.metadata import version

import torch
from formats import FORMATS
from peers import torchao_quantize, torchao_rules
from xfp_ops.torch import quantize


def seconds(work: Callable[[], object], on_gpu: bool) -> float:
    """The median of five times, after one run to warm up. On the GPU, ten calls in a row hide Python's share."""
    clock, calls = (time.perf_counter, 10) if on_gpu else (time.process_time, 1)
    times = []
    for _ in range(6):
        start = clock()
        for _ in range(calls):
            work()
        if on_gpu:
            torch.cuda.synchronize()
        times.append((clock() - start) / calls)
    return statistics.median(times[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gpu", action="store_true")
    parser.add_argument("--side", type=int, help="of the square matrix; by default 1024, or 16384 on the GPU")
    parser.add_argument("--formats", nargs="+", default=list(FORMATS), choices=list(FORMATS), metavar="FORMAT")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    side = arguments.side or (16384 if arguments.gpu else 1024)
    matrix = torch.randn(side, side, device="cuda" if arguments.gpu else "cpu", dtype=torch.bfloat16)

    print(f"<!-- table: blocks-{'compiled' if arguments.gpu else 'host'} -->\n")
    print("| Format | xfp, µs | torchao, µs | Ratio |\n| --- | --: | --: | --: |")
    for format in (FORMATS[name] for name in arguments.formats):
        peer = torch.compile(torchao_quantize, dynamic=False) if arguments.gpu else torchao_quantize
        ours = seconds(partial(quantize, matrix, format.name), arguments.gpu)
        theirs = seconds(partial(peer, matrix, format, torchao_rules(format)[0]), arguments.gpu)
        print(f"| {format.name} | {ours * 1e6:.0f} | {theirs * 1e6:.0f} | {ours / theirs:.2f} |", flush=True)
    where = torch.cuda.get_device_name() if arguments.gpu else f"One {platform.machine()} thread"
    print(f"\n{where}, {side} x {side} bf16 values, torchao {version('torchao')}.\n\n<!-- end -->")


if __name__ == "__main__":
    main()
