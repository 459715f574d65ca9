"""Copies the tables that benchmarks print, read from standard input, over their namesakes in docs/benchmarks.md."""

import re
import sys
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs" / "benchmarks.md"
TABLE = re.compile(r"<!-- table: ([^\n]+) -->\n.*?<!-- end -->", re.DOTALL)


def main() -> None:
    measured = {table[1]: table[0] for table in TABLE.finditer(sys.stdin.read())}
    page = PAGE.read_text()
    shown = set(TABLE.findall(page))
    PAGE.write_text(TABLE.sub(lambda table: measured.get(table[1], table[0]), page))
    print("Updated:", ", ".join(sorted(shown & measured.keys())) or "nothing")
    print("Not measured, so left as they were:", ", ".join(sorted(shown - measured.keys())) or "none")
    if homeless := measured.keys() - shown:
        sys.exit(f"{PAGE.name} has no place for: {', '.join(sorted(homeless))}")


if __name__ == "__main__":
    main()
