"""Prints a directory of the installed xfp, for build scripts."""

import argparse

from . import get_cmake_prefix, get_include

parser = argparse.ArgumentParser(prog="python -m xfp", description=__doc__)
choice = parser.add_mutually_exclusive_group(required=True)
choice.add_argument("--include", dest="path", action="store_const", const=get_include(), help="the one for -I")
choice.add_argument(
    "--cmake-prefix", dest="path", action="store_const", const=get_cmake_prefix(), help="the one for CMAKE_PREFIX_PATH"
)
print(parser.parse_args().path)
