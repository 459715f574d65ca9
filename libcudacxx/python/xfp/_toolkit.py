"""Where the CUDA toolkit's headers are, and the base: the stock CCCL that stands behind xfp."""

from __future__ import annotations

import os
import re
import shutil
import sys
from pathlib import Path

_OLDEST_BASE = 2_008_000


def _default_home() -> Path:
    """The toolkit that PyTorch would build with."""
    if named := os.environ.get("CUDA_HOME") or os.environ.get("CUDA_PATH"):
        return Path(named)
    nvcc = shutil.which("nvcc")
    return Path(nvcc).resolve().parents[1] if nvcc else Path("/usr/local/cuda")


def find_toolkit_include(cuda_home: str | os.PathLike[str] | None) -> Path:
    home = Path(cuda_home or _default_home()).absolute()
    for include in (home / "include", *home.glob("targets/*/include")):
        if (include / "cuda_fp16.h").is_file():
            return include
    raise RuntimeError(f"xfp found no CUDA toolkit in {home}. Set CUDA_HOME to the toolkit's folder.")


def _cccl_version(include: Path) -> int:
    header = include / "cuda/std/__cccl/version.h"
    found = header.is_file() and re.search(r"define CCCL_VERSION (\d+)", header.read_text("utf-8"))
    return int(found[1]) if found else 0


def find_base(toolkit_include: Path) -> Path:
    """The toolkit's own CCCL if it is new enough, or else the one in the nvidia-cuda-cccl-cu12 wheel."""
    wheels = (Path(folder).absolute() / "nvidia/cuda_cccl/include" for folder in sys.path)
    for include in (toolkit_include / "cccl", toolkit_include, *wheels):
        if _cccl_version(include) >= _OLDEST_BASE:
            return include
    raise RuntimeError(
        f"xfp needs CCCL 2.8 or newer, and {toolkit_include} has none. "
        "With CUDA 12.6 or 12.8, run `pip install --upgrade nvidia-cuda-cccl-cu12`."
    )
