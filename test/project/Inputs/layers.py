"""Prints what breaks the layering of the given __xfp folder, and fails if anything does."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

HEIGHT = {"base": 0, "format": 1, "math": 2, "atomic": 3, "complex": 3, "types": 3, "std": 4}
BASE_PRIVATE_HEADER = re.compile(r"cuda/(std/)?(__(?!xfp/)|detail/)")
BASE_PRIVATE_MACRO = re.compile(r"\b_(CCCL|LIBCUDACXX)_\w+")


def faults(layer: str, text: str) -> Iterator[str]:
    if layer not in HEIGHT:
        yield "is in no layer"
        return
    code = re.sub(r"//.*", "", text)
    for header in re.findall(r'^ *# *include +[<"](.*)[>"]', code, re.MULTILINE):
        if ours := re.match(r"cuda/__xfp/(\w+)/", header):
            if ours[1] != layer and HEIGHT.get(ours[1], len(HEIGHT)) >= HEIGHT[layer]:
                yield f"includes {header}, which is not below it"
        elif layer != "base" and BASE_PRIVATE_HEADER.match(header):
            yield f"includes the base's private {header}, which only base/ may"
    if layer != "base" and (macro := BASE_PRIVATE_MACRO.search(code)):
        yield f"uses the base's private {macro[0]}, which only base/ may"


def main() -> int:
    root = Path(sys.argv[1])
    files = sorted(path.relative_to(root) for path in root.rglob("*") if path.is_file())
    found = [f"{file} {fault}" for file in files for fault in faults(file.parts[0], (root / file).read_text())]
    print(*found, sep="\n")
    return 1 if found or not files else 0


if __name__ == "__main__":
    sys.exit(main())
