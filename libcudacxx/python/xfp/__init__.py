"""Where xfp's headers and CMake packages are."""

from pathlib import Path

__all__ = ["get_cmake_prefix", "get_include"]

_PREFIX = Path(__file__).resolve().parent


def get_include() -> str:
    """The directory to pass with -I, before any other CCCL."""
    return str(_PREFIX / "include" / "xfp")


def get_cmake_prefix() -> str:
    """The directory to add to CMAKE_PREFIX_PATH, so that find_package(CCCL) finds xfp."""
    return str(_PREFIX)
