"""Where xfp's headers and CMake packages are."""

from __future__ import annotations

import functools
import hashlib
import os
from typing import Any

from ._toolkit import find_base, find_toolkit_include
from ._tree import CMAKE_PREFIX, INCLUDE, __version__

__all__ = ["__version__", "cupy_options", "get_cmake_prefix", "get_include", "get_include_dirs"]


def get_include() -> str:
    """The directory to pass with -I, before any other CCCL."""
    return str(INCLUDE)


def get_include_dirs(cuda_home: str | os.PathLike[str] | None = None) -> list[str]:
    """All the directories that nvcc or a host compiler needs, in the order for -I: xfp, the base and the toolkit.

    Without `cuda_home`, the toolkit is that of $CUDA_HOME, $CUDA_PATH, the nvcc on the PATH or /usr/local/cuda.
    """
    toolkit = find_toolkit_include(cuda_home)
    return [str(folder) for folder in dict.fromkeys((INCLUDE, find_base(toolkit), toolkit))]


def get_cmake_prefix() -> str:
    """The directory to add to CMAKE_PREFIX_PATH, so that find_package(CCCL) finds xfp."""
    return str(CMAKE_PREFIX)


@functools.cache
def cupy_options() -> tuple[str, ...]:
    """The `options` with which a cupy.RawKernel or RawModule uses xfp.

    CuPy searches its own CCCL before any directory in `options`, and has no setting for that, so -I alone would
    silently give stock libcu++. The first call therefore wraps CuPy's compile step, to move this one option to the
    front. Kernels without the option, CuPy's own among them, compile as before.

    CuPy's kernel cache does not look into headers, so a second option holds a digest of them.
    """
    from cupy.cuda import compiler

    include = f"-I{get_include()}"
    compile_module = compiler._compile_module_with_cache

    def compile_with_xfp_first(source: str, options: tuple[str, ...] = (), *args: Any, **kwargs: Any) -> Any:
        reordered = tuple(sorted(options, key=lambda option: option != include))
        return compile_module(source, reordered, *args, **kwargs)

    compiler._compile_module_with_cache = compile_with_xfp_first
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(INCLUDE.rglob("*")) if path.is_file()))
    return (include, f"-D_XFP_HEADERS_{digest.hexdigest()[:16]}")
