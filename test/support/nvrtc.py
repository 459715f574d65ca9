"""Prints the PTX that NVRTC makes of a file, and fails on any diagnostic.

nvrtc.py TOOLKIT [OPTION...] SOURCE [OPTION...]
"""

import ctypes
import sys
from pathlib import Path


def main() -> None:
    toolkit, *options = sys.argv[1:]
    source = next(option for option in options if not option.startswith("-"))
    options.remove(source)
    nvrtc = ctypes.CDLL(str(next(Path(toolkit).glob("lib*/libnvrtc.so*"))))
    program = ctypes.c_void_p()
    nvrtc.nvrtcCreateProgram(ctypes.byref(program), Path(source).read_bytes(), source.encode(), 0, None, None)
    array = (ctypes.c_char_p * len(options))(*(option.encode() for option in options))
    status = nvrtc.nvrtcCompileProgram(program, len(options), array)

    def result(name: str) -> str:
        size = ctypes.c_size_t()
        nvrtc[f"nvrtcGet{name}Size"](program, ctypes.byref(size))
        text = ctypes.create_string_buffer(size.value)
        nvrtc[f"nvrtcGet{name}"](program, text)
        return text.value.decode()

    log = [line for line in result("ProgramLog").splitlines() if line and "Architectures prior to" not in line]
    if status or log:
        sys.exit("\n".join(log))
    print(result("PTX"))


if __name__ == "__main__":
    main()
