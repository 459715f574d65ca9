"""What including a header costs with xfp, relative to stock libcu++.

Each figure is the CPU time of `nvcc -c` (or of a host compiler) on a file that only includes the header. Stock and
xfp take turns, and the fastest run of each counts, so other load on the machine matters little.
"""

import argparse
import os
import resource
import shlex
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
    (ATOMIC, CMATH, COMPLEX): 1.3,
}


def cpu_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--compiler", default="nvcc -x cu -arch=sm_90", help="with flags, such as -I for another base")
    parser.add_argument("--runs", type=int, default=7)
    arguments = parser.parse_args()
    compiler, *flags = shlex.split(arguments.compiler)

    print("| Headers | Stock, s | xfp, s | Ratio | Target |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "include.cpp"
        rest = ["-std=c++17", *flags, "-c", str(source), "-o", os.path.join(folder, "include.o")]
        commands = ([compiler, *rest], [compiler, f"-I{OVERLAY}", *rest])
        for headers, target in TARGETS.items():
            source.write_text("".join(f"#include <{header}>\n" for header in headers))
            runs = [[cpu_seconds(command) for command in commands] for _ in range(arguments.runs)]
            stock, xfp = (min(times) for times in zip(*runs, strict=True))
            names = ", ".join(f"`<{header}>`" for header in headers)
            verdict = "" if xfp <= target * stock else ", missed"
            print(f"| {names} | {stock:.2f} | {xfp:.2f} | {xfp / stock:.2f} | {target}{verdict} |", flush=True)


if __name__ == "__main__":
    main()
