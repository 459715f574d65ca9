"""Writes the constants and the fits of the math functions, by building and running the programs in math/.

Run it after any change to a kernel: a fit holds for one exact sequence of operations. It needs MPFR and about
a minute. It computes in long double, so another processor may find other coefficients, which the tests prove just the
same.
"""

import argparse
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

CODEGEN = Path(__file__).resolve().parent
INCLUDE = CODEGEN.parent / "include"
NAMESPACE = "namespace cuda::__xfp::__math"


@dataclass(frozen=True)
class Table:
    header: str
    program: str
    summary: str
    includes: list[str]

    @property
    def path(self) -> Path:
        return INCLUDE / "cuda/__xfp/math" / self.header

    def text(self, body: str) -> str:
        guard = "_XFP_MATH_" + re.sub(r"\W", "_", self.header).upper()
        paragraphs = [
            f"// Generated from libcudacxx/codegen/math/{self.program}.cpp by generate_math.py.\n// {self.summary}",
            f"#ifndef {guard}\n#define {guard}",
            "\n".join(f"#include <cuda/__xfp/math/{header}>" for header in self.includes),
            f"// clang-format off\n{NAMESPACE}\n{{\n{body}}} // {NAMESPACE}\n// clang-format on",
            f"#endif // {guard}",
        ]
        return "\n\n".join(paragraphs) + "\n"


ACTIVATIONS = "kernels/activations.h"
KERNELS = sorted({f"kernels/{path.name}" for path in (INCLUDE / "cuda/__xfp/math/kernels").glob("*.h")} - {ACTIVATIONS})

# In this order, because the kernels include the constants.
TABLES = [
    Table("constants.h", "constants", "Numbers and polynomials that the kernels share.", ["polynomial.h"]),
    Table(
        "float/constants.h", "float_constants", "Numbers and polynomials of the functions of float.", ["constants.h"]
    ),
    Table("fits.h", "fits", "Each kernel's coefficients, then its hard cases.", KERNELS),
    Table("activation_fits.h", "activation_fits", "As fits.h, for the activations.", ["fits.h", ACTIVATIONS]),
]


def search_paths() -> list[str]:
    """The flags that find the base and MPFR."""
    nvcc = shutil.which(os.environ.get("XFP_NVCC", "nvcc"))
    if nvcc is None:
        sys.exit("The kernels include libcu++, which comes with nvcc. Put nvcc on the PATH, or name it in XFP_NVCC.")
    root = Path(nvcc).resolve().parent.parent
    includes = [*root.glob("targets/*/include"), root / "include"]
    flags = [f"-isystem{folder}" for include in includes for folder in (include / "cccl", include)]
    if prefix := os.environ.get("XFP_MPFR_PREFIX"):
        flags += [f"-isystem{prefix}/include", f"-L{prefix}/lib", f"-Wl,-rpath,{prefix}/lib"]
    return flags


def run_program(name: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / name
        compiler = [*shlex.split(os.environ.get("CXX", "g++")), "-std=c++17", "-O2", "-ffp-contract=off"]
        source = CODEGEN / "math" / f"{name}.cpp"
        libraries = [*search_paths(), "-lmpfr", "-lgmp"]
        subprocess.run([*compiler, f"-I{INCLUDE}", source, "-o", program, *libraries], check=True)
        return subprocess.run([program], stdout=subprocess.PIPE, text=True, check=True).stdout


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a table would change")
    parser.add_argument("headers", nargs="*", help="the tables to make, such as fits.h; by default all")
    arguments = parser.parse_args()
    if unknown := set(arguments.headers) - {table.header for table in TABLES}:
        parser.error(f"there is no table {min(unknown)}")

    for table in TABLES:
        if arguments.headers and table.header not in arguments.headers:
            continue
        text = table.text(run_program(table.program))
        if not arguments.check:
            table.path.write_text(text)
        elif text != table.path.read_text():
            print(f"{table.path.relative_to(INCLUDE)} is out of date: run {Path(__file__).name}", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
