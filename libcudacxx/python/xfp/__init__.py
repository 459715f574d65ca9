"""Where xfp's headers and CMake packages are."""

import functools
from pathlib import Path
from typing import Any

__all__ = ["cupy_options", "get_cmake_prefix", "get_include"]

_PREFIX = Path(__file__).resolve().parent


def get_include() -> str:
    """The directory to pass with -I, before any other CCCL."""
    return str(_PREFIX / "include" / "xfp")


def get_cmake_prefix() -> str:
    """The directory to add to CMAKE_PREFIX_PATH, so that find_package(CCCL) finds xfp."""
    return str(_PREFIX)


@functools.cache
def cupy_options() -> tuple[str, ...]:
    """The `options` with which a cupy.RawKernel or RawModule uses xfp.

    CuPy searches its own CCCL before any directory in `options`, and has no setting for that, so -I alone would
    silently give stock libcu++. The first call therefore wraps CuPy's compile step, to move this one option to the
    front. Kernels without the option, CuPy's own among them, compile as before.
    """
    from cupy.cuda import compiler

    include = f"-I{get_include()}"
    compile_module = compiler._compile_module_with_cache

    def compile_with_xfp_first(source: str, options: tuple[str, ...] = (), *args: Any, **kwargs: Any) -> Any:
        reordered = tuple(sorted(options, key=lambda option: option != include))
        return compile_module(source, reordered, *args, **kwargs)

    compiler._compile_module_with_cache = compile_with_xfp_first
    return (include,)
