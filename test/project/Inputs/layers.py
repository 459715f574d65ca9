"""Prints what breaks the layering of the given __xfp folder, and fails if anything does."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

FLOORS = (
    "base",
    "isa",
    "format",
    "math",
    "pack",
    "block complex group sum types",
    "atomic",
    "device",
    "std",
    "integrations",
    "intercept",
)
HEIGHT = {layer: height for height, floor in enumerate(FLOORS) for layer in floor.split()}
KNOW_THE_BASE = ("base", "integrations", "intercept")
BASE_PRIVATE_HEADER = re.compile(r"cuda/(std/)?(__(?!xfp/)|detail/)")
BASE_PRIVATE_MACRO = re.compile(r"\b_(CCCL|LIBCUDACXX)_\w+")


def faults(layer: str, text: str, overlay: Path) -> Iterator[str]:
    if layer not in HEIGHT:
        yield "is in no layer"
        return
    code = re.sub(r"//.*", "", text)
    for header in re.findall(r'^ *# *include +[<"](.*)[>"]', code, re.MULTILINE):
        if ours := re.match(r"cuda/__xfp/(\w+)/", header):
            if ours[1] != layer and HEIGHT.get(ours[1], len(FLOORS)) >= HEIGHT[layer]:
                yield f"includes {header}, which is not below it"
        elif (overlay / header).is_file() and HEIGHT[layer] < HEIGHT["std"]:
            yield f"includes {header}, a hook or public header, which leads back up to std/"
        elif layer not in KNOW_THE_BASE and BASE_PRIVATE_HEADER.match(header):
            yield f"includes the base's private {header}, which only base/ and intercept/ may"
    if layer not in KNOW_THE_BASE and (macro := BASE_PRIVATE_MACRO.search(code)):
        yield f"uses the base's private {macro[0]}, which only base/ and intercept/ may"


def main() -> int:
    root = Path(sys.argv[1])
    files = sorted(path.relative_to(root) for path in root.rglob("*") if path.is_file())
    found = [
        f"{file} {fault}"
        for file in files
        for fault in faults(file.parts[0], (root / file).read_text(), overlay=root.parent.parent)
    ]
    print(*found, sep="\n")
    return 1 if found or not files else 0


if __name__ == "__main__":
    sys.exit(main())
