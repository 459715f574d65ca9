"""What including a header costs with xfp, relative to stock libcu++.

Each figure is the CPU time of `nvcc -c` (or of a host compiler) on a file that only includes the header. Stock and
xfp take turns, and the median of the pairs' ratios counts. On a busy machine, count instructions instead: that is
exact, but needs valgrind and takes 40 times as long.
"""

import argparse
import os
import re
import resource
import shlex
import statistics
import subprocess
import tempfile
from pathlib import Path

OVERLAY = Path(__file__).resolve().parents[2] / "include"
ATOMIC, CMATH, COMPLEX = "cuda/std/atomic", "cuda/std/cmath", "cuda/std/complex"
TARGETS = {
    ("cuda/std/type_traits",): 1.1,
    ("cuda/std/limits",): 1.1,
    (ATOMIC,): 1.3,
    ("cuda/atomic",): 1.3,
    (CMATH,): 1.3,
    (COMPLEX,): 1.3,
    ("cuda/atomic", CMATH, COMPLEX): 1.3,
}


def cpu_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def billions_of_instructions(command: list[str]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        valgrind = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--trace-children=yes"]
        subprocess.run([*valgrind, f"--cachegrind-out-file={folder}/%p", *command], check=True, capture_output=True)
        return sum(int(report.read_text().split()[-1]) for report in Path(folder).iterdir()) / 1e9


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--compiler", default="nvcc -x cu -arch=sm_90", help="with flags, such as -I for another base")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--instructions", action="store_true", help="count instructions, in one run")
    arguments = parser.parse_args()
    compiler, *flags = shlex.split(arguments.compiler)
    measure, unit, count = cpu_seconds, "s", arguments.runs
    if arguments.instructions:
        measure, unit, count = billions_of_instructions, "10^9 instructions", 1

    print("<!-- table: compile time -->\n")
    print(f"| Headers | Stock, {unit} | xfp | Ratio (least to most) | Target |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "include.cpp"
        rest = ["-std=c++17", *flags, "-c", str(source), "-o", os.path.join(folder, "include.o")]
        commands = ([compiler, *rest], [compiler, f"-I{OVERLAY}", *rest])
        for headers, target in TARGETS.items():
            source.write_text("".join(f"#include <{header}>\n" for header in headers))
            runs = [[measure(command) for command in commands] for _ in range(count)]
            stock, xfp = (statistics.median(costs) for costs in zip(*runs, strict=True))
            ratios = [ours / theirs for theirs, ours in runs]
            ratio = statistics.median(ratios)
            names = ", ".join(f"`<{header}>`" for header in headers)
            verdict = "" if ratio <= target else ", missed"
            spread = f"{ratio:.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
            print(f"| {names} | {stock:.2f} | {xfp:.2f} | {spread} | {target}{verdict} |", flush=True)
    processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[0]
    print(f"\n{processor}, `{arguments.compiler}`, {count} pairs of runs.\n\n<!-- end -->")


if __name__ == "__main__":
    main()
