"""Runs clang-tidy on headers, tests, examples and benchmarks, parsed as CUDA. ci/lint calls it."""

import argparse
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

OVERLAY = Path("libcudacxx/include")
OPERATORS = Path("libcudacxx/python/ops")
SUPPORT = ("test/support", "libcudacxx/examples/support", "libcudacxx/benchmarks/support")
HOST = ["-xcuda", "--cuda-host-only", "-std=c++17"]
VECTOR_HOST = [*HOST, "-march=x86-64-v3"]  # which has all the host's code, and its shortcuts too
DEVICE = ["-xcuda", "--cuda-device-only", "--cuda-gpu-arch=sm_90", "-std=c++17"]
MODEL = ["-xc++", "-Qunused-arguments", "-include", "gpu_model.h", "-DTEST_GPU_MODEL=90", "-std=c++17"]
# The system headers that many sources include. Parsing them takes longer than checking a source does.
PRECOMPILED = (
    *("algorithm", "functional", "numeric", "random", "sstream", "string", "thread", "vector"),
    *("cuda/atomic", "cuda/exact_sum", "cuda/floating_point", "cuda/fp_block", "cuda/fp_pack", "cuda/fp_reduce"),
    *("cuda/std/cmath", "cuda/std/complex", "cuda/std/limits"),
)


def flags_of(source: Path) -> list[str] | None:
    """The language, macros, standard and CPU that a file asks for, or None if it opts out with `// NO-TIDY: reason`."""
    text = source.read_text()
    if re.search(r"^// NO-TIDY: \S", text, re.MULTILINE):
        return None
    lines = re.findall(r"^// (?:CXX-)?FLAGS: (.*)$", text, re.MULTILINE)
    lines += re.findall(r"^// VARIANT: (.*)$", text, re.MULTILINE)[:1]
    if source.is_relative_to(OPERATORS):
        lines.append("-std=c++20")
    side = MODEL if source.name.endswith(".model.cpp") else HOST
    known = ("-D", "-U", "-std=", "-march=x86-64-")
    return side + [flag for flag in shlex.split(" ".join(lines)) if flag.startswith(known)]


def write_library_source(folder: Path) -> Path:
    """A file that includes every public header, and so the whole library."""
    names = sorted(path.relative_to(OVERLAY) for path in OVERLAY.rglob("*") if path.is_file())
    public = [name for name in names if not re.search("__|/detail/", str(name))]
    source = folder / "library.cu"
    source.write_text("".join(f"#include <{name}>\n" for name in public))
    return source


def precompile(clang: Path, flags: list[str], folder: Path) -> list[str]:
    """Precompiles PRECOMPILED, and returns the options that use the result."""
    source, output = folder / "common.cu", folder / "common.pch"
    source.write_text("".join(f"#include <{name}>\n" for name in PRECOMPILED))
    # The driver precompiles no CUDA, but its front end does.
    emit = ["-fsyntax-only", "-fpch-instantiate-templates", "-Xclang=-emit-pch", "-Xclang=-o", f"-Xclang={output}"]
    subprocess.run([clang, *flags, *emit, source], check=True)
    return ["-include-pch", str(output)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clang-tidy", required=True, type=Path)
    parser.add_argument("--toolkit", required=True, help="the folder with the toolkit's include and nvvm")
    parser.add_argument("--include", action="append", default=[], help="a system include directory")
    parser.add_argument("files", nargs="+", type=Path)
    arguments = parser.parse_args()

    common = [f"--cuda-path={arguments.toolkit}", "-Wno-unknown-cuda-version", "-ferror-limit=3"]
    common += [f"-I{folder}" for folder in SUPPORT]
    common += [f"-isystem{folder}" for folder in (*arguments.include, f"{arguments.toolkit}/include")]

    def findings(job: tuple[Path, list[str]]) -> list[str]:
        source, flags = job
        command = [arguments.clang_tidy, "--quiet", "--config-file=.clang-tidy", str(source), "--", *flags, *common]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        found = re.split(r"^(?=\S+:\d+:\d+: error: )", done.stdout or done.stderr, flags=re.MULTILINE)
        return [finding.rstrip() + "\n" for finding in found if finding] if done.returncode else []

    # A header outside the library is checked through the sources that include it. The library is checked once, and
    # is a system header to the others, which clang-tidy then skips.
    sources = [file for file in arguments.files if file.suffix in (".cpp", ".cu")]
    library = f"-isystem{OVERLAY}"
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        clang = arguments.clang_tidy.with_name("clang++")
        precompiled = precompile(clang, [*HOST, library, *common], Path(folder)) if sources else []
        jobs = [
            (source, [*flags, library, *(precompiled if flags == HOST else [])])
            for source in sources
            if (flags := flags_of(source)) is not None
        ]
        if any(file.is_relative_to(OVERLAY) for file in arguments.files):
            own = ["-D_XFP_NO_SYSTEM_HEADER", f"-I{OVERLAY}"]
            jobs += [(write_library_source(Path(folder)), [*side, *own]) for side in (VECTOR_HOST, DEVICE)]
        # Many sources report the same line of a header.
        unique = {finding.partition("\n")[0]: finding for found in pool.map(findings, jobs) for finding in found}
    print("".join(unique.values()), end="", flush=True)
    return 1 if unique else 0


if __name__ == "__main__":
    sys.exit(main())
