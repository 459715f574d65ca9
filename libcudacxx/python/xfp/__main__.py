"""Prints directories of the installed xfp, for build scripts."""

import argparse
import shlex
import sys

from . import __version__, get_cmake_prefix, get_include, get_include_dirs

parser = argparse.ArgumentParser(prog="python -m xfp", description=__doc__)
choice = parser.add_mutually_exclusive_group(required=True)
choice.add_argument("--include", action="store_true", help="xfp's own directory, for -I")
choice.add_argument("--include-flags", action="store_true", help="the -I options for xfp, the base and the toolkit")
choice.add_argument("--cmake-prefix", action="store_true", help="the directory for CMAKE_PREFIX_PATH")
choice.add_argument("--version", action="version", version=__version__)
arguments = parser.parse_args()

if arguments.include_flags:
    try:
        print(shlex.join(f"-I{folder}" for folder in get_include_dirs()))
    except RuntimeError as error:
        sys.exit(str(error))
else:
    print(get_include() if arguments.include else get_cmake_prefix())
