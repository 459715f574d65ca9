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
    "group",
    "block complex sum types",
    "atomic",
    "device",
    "std",
    "integrations",
    "intercept",
)
HEIGHT = {layer: height for height, floor in enumerate(FLOORS) for layer in floor.split()}
KNOW_THE_BASE = ("base", "integrations", "intercept")
BASE_PRIVATE_HEADER = re.compile(r"cuda/(std/)?(__(?!xfp/)|detail/)")

# Patterns, and the only layers that may hold them.
CONFINED = (
    (r"\b_(CCCL|LIBCUDACXX)_\w+", KNOW_THE_BASE),
    (r"""\basm\b(?!\(""|,)|\b_XFP_PTX\w*""", ("isa",)),  # an empty asm is a barrier for the host's compiler
    (r"\bNV_(PROVIDES|IS_EXACTLY|IS_DEVICE)\w*|__CUDA_ARCH_[A-Z]\w*|__CUDA_ARCH__ *[<>=/]|__capability", ("isa",)),
    (
        r"(?<![\w>])::__(activemask|syncwarp|syncthreads|threadfence|(shfl|ballot|any|all|match|reduce)\w*_sync)",
        ("isa",),
    ),
    (r"\bcudaLaunch\w+|<<<", ("device",)),
)


def guard_of(text: str) -> str | None:
    found = re.search(r"^#ifndef (_XFP_\w+)\n#define \1$", text, re.MULTILINE)
    return found[1] if found else None


def faults(layer: str, text: str, overlay: Path, guards: set[str | None]) -> Iterator[str]:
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
            yield f"includes the base's private {header}, which only {', '.join(KNOW_THE_BASE)} may"
    for pattern, layers in CONFINED:
        if layer not in layers and (found := re.search(pattern, code)):
            yield f"uses {found[0]}, which only {', '.join(layers)} may"
    yield from foreign_guards(text, guards)


def foreign_guards(text: str, guards: set[str | None]) -> Iterator[str]:
    for name in sorted(guards.intersection(re.findall(r"\w+", text)) - {guard_of(text)}, key=str):
        yield f"tests {name}, the include guard of another header"


def main() -> int:
    root = Path(sys.argv[1])
    ours = {path.relative_to(root): path.read_text() for path in sorted(root.rglob("*")) if path.is_file()}
    public = {Path(path.name): path.read_text() for path in sorted(root.parent.iterdir()) if path.is_file()}
    guards = {guard_of(text) for text in (ours | public).values()}
    found = [
        f"{file} {fault}"
        for file, text in ours.items()
        for fault in faults(file.parts[0], text, root.parents[1], guards)
    ]
    found += [f"{file} {fault}" for file, text in public.items() for fault in foreign_guards(text, guards)]
    print(*found, sep="\n")
    return 1 if found or not ours else 0


if __name__ == "__main__":
    sys.exit(main())
