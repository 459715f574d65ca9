"""Compiles one file with NVRTC, and fails on any diagnostic: nvrtc.py TOOLKIT [OPTION...] SOURCE [OPTION...]"""

import ctypes
import sys
from pathlib import Path


def main() -> int:
    toolkit, *options = sys.argv[1:]
    source = next(option for option in options if not option.startswith("-"))
    options.remove(source)
    nvrtc = ctypes.CDLL(str(next(Path(toolkit).glob("lib*/libnvrtc.so"))))
    program = ctypes.c_void_p()
    nvrtc.nvrtcCreateProgram(ctypes.byref(program), Path(source).read_bytes(), source.encode(), 0, None, None)
    array = (ctypes.c_char_p * len(options))(*(option.encode() for option in options))
    status = nvrtc.nvrtcCompileProgram(program, len(options), array)

    size = ctypes.c_size_t()
    nvrtc.nvrtcGetProgramLogSize(program, ctypes.byref(size))
    log = ctypes.create_string_buffer(size.value)
    nvrtc.nvrtcGetProgramLog(program, log)
    lines = [line for line in log.value.decode().splitlines() if line and "Architectures prior to" not in line]
    print(*lines, sep="\n")
    return 1 if status or lines else 0


if __name__ == "__main__":
    sys.exit(main())
