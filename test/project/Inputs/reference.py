"""Prints what the API reference lacks: reference.py OUR_NAMES STOCK_NAMES PAGE..."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

PARTS = {"header": "**Header:**", "signature": "```c++", "preconditions": "**Preconditions:**", "example": "```cpp"}

# Reserved scopes whose members users reach: the classes behind public ones, and the home of cuda::rsqrt and its kin.
PUBLIC_IN_EFFECT = re.compile(
    r"^cuda::__xfp::(\w+::)?(__basic_\w+|__limits|__array_view|__\w*modifiers|__observers|__atomic_\w+)(?=::)"
    r"|^__xfp_cuda_math"
)
PUBLIC = re.compile(r"cuda(::(?!operator)[a-zA-Z]\w*)+|XFP_\w+")


def public_names(listing: Path) -> set[str]:
    # Template arguments and the base's inline namespace are no part of a name.
    lines = re.sub(r"<.*>|::__(\d|version)\w*", "", listing.read_text()).replace('operator""', "literal").splitlines()
    return {name for line in lines if PUBLIC.fullmatch(name := PUBLIC_IN_EFFECT.sub("cuda", line))}


def faults(names: set[str], pages: list[Path]) -> Iterator[str]:
    entries = [entry for page in pages for entry in page.read_text().split("\n## ")[1:]]
    for entry in entries:
        for part, marker in PARTS.items():
            if marker not in entry:
                yield f"{entry.splitlines()[0]} lacks its {part}"

    # A name counts where it stands in a signature or as code, but not in prose or in an example.
    text = re.sub(r"```cpp.*?```", "", "\n".join(entries), flags=re.DOTALL).replace('operator""', "literal")
    documented = set(re.findall(r"\w+", " ".join(re.findall(r"```c\+\+.*?```|`[^`\n]+`", text, re.DOTALL))))
    yield from (f"{name} has no entry" for name in sorted(names) if name.rpartition("::")[2] not in documented)


if __name__ == "__main__":
    ours, stock, *pages = map(Path, sys.argv[1:])
    sys.exit("\n".join(faults(public_names(ours) - public_names(stock), pages)) or None)
