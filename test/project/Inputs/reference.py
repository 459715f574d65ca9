"""Prints what the API reference lacks: reference.py OUR_NAMES STOCK_NAMES PAGE..."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

PARTS = {"header": "**Header:**", "signature": "```c++", "preconditions": "**Preconditions:**", "example": "```cpp"}

# Classes that users hold under another name, and the namespaces that hold the math functions.
PUBLIC_IN_EFFECT = re.compile(r"__xfp::(__cplx::)?(__basic_\w+|__limits|__array_view)::|__xfp_cuda_math::")


def public_names(listing: Path) -> set[str]:
    """The qualified names in clang's listing that have no reserved part, and the macros."""
    names = set()
    for line in listing.read_text().splitlines():
        name = re.sub(r"<.*>|::__\d\w*", "", line).replace('operator""', "literal")
        visible = PUBLIC_IN_EFFECT.sub("", name if name.startswith(("cuda::", "XFP_")) else f"cuda::{name}")
        if visible != f"cuda::{name}" and re.fullmatch(r"((?!operator)[a-zA-Z]\w*(::|$))+", visible):
            names.add(visible)
    return names


def faults(names: set[str], pages: list[Path]) -> Iterator[str]:
    entries = [entry for page in pages for entry in page.read_text().split("\n## ")[1:]]
    for entry in entries:
        for part, marker in PARTS.items():
            if marker not in entry:
                yield f"{entry.splitlines()[0]} lacks its {part}"

    # A name counts where it stands in a signature or as code, but not in prose or in an example.
    code = re.findall(r"```c\+\+.*?```|`[^`\n]+`", re.sub(r"```cpp.*?```", "", "\n".join(entries), flags=re.S), re.S)
    documented = set(re.findall(r"\w+", " ".join(code).replace('operator""', "literal")))
    for name in sorted(names):
        if name.rpartition("::")[2] not in documented:
            yield f"{name} has no entry"


if __name__ == "__main__":
    ours, stock, *pages = map(Path, sys.argv[1:])
    sys.exit("\n".join(faults(public_names(ours) - public_names(stock), pages)) or None)
