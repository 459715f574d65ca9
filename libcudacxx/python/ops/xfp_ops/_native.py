"""The compiled libraries. Their operators take the number of CPU threads first, and write into arrays that they get."""

import functools
import os
from pathlib import Path
from typing import Any

import tvm_ffi
from numpy._core._multiarray_umath import __cpu_features__

# Without this check the libraries would end the process with an illegal instruction.
if not (__cpu_features__["AVX2"] and __cpu_features__["FMA3"]):
    raise ImportError("xfp_ops needs a CPU with AVX2 and FMA")


@functools.cache
def function(library: str, name: str) -> Any:
    """A function of one of the libraries, which is loaded on first use."""
    return tvm_ffi.load_module(str(Path(__file__).with_name("lib") / f"{library}.so"))[name]


def cpu_threads() -> int:
    """As in other numerical libraries: $OMP_NUM_THREADS, or else all the cores that this process may use."""
    return int(os.environ.get("OMP_NUM_THREADS", "").partition(",")[0] or len(os.sched_getaffinity(0)))
