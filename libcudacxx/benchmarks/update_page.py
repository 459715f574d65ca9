"""Copies the tables that benchmarks print, read from standard input, over their namesakes in docs/benchmarks.md.

The page shows a selection, so a table keeps the rows and columns that it has there. To see all of one, empty it first.
"""

import re
import sys
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs" / "benchmarks.md"
TABLE = re.compile(r"<!-- table: ([^\n]+) -->\n.*?<!-- end -->", re.DOTALL)
GRID = re.compile(r"(?:^\|.*\n)+", re.MULTILINE)


def cells(table: str) -> list[list[str]]:
    lines = "".join(GRID.findall(table)).splitlines()
    return [[cell.strip() for cell in line[1:-1].split("|")] for line in lines]


def select(measured: str, shown: str) -> str:
    """The measured table, cut to the rows and columns of the shown one. It stays whole if it lacks one of them."""
    header, alignment, *rows = cells(measured)
    by_label = {row[0]: row for row in rows}
    try:
        titles, _, *shown_rows = cells(shown)
        columns = [0]
        for title in titles[1:]:  # titles may repeat, so each is sought after the last
            columns.append(header.index(title, columns[-1] + 1))
        kept = [header, alignment, *(by_label[row[0]] for row in shown_rows)]
    except (KeyError, ValueError):
        print("Copied whole:", measured.splitlines()[0])
        return measured
    grid = "".join(f"| {' | '.join(row[column] for column in columns)} |\n" for row in kept)
    return GRID.sub(lambda _: grid, measured)


def main() -> None:
    measured = {table[1]: table[0] for table in TABLE.finditer(sys.stdin.read())}
    page = PAGE.read_text()
    shown = set(TABLE.findall(page))
    PAGE.write_text(TABLE.sub(lambda old: select(measured[old[1]], old[0]) if old[1] in measured else old[0], page))
    print("Updated:", ", ".join(sorted(shown & measured.keys())) or "nothing")
    print("Not measured, so left as they were:", ", ".join(sorted(shown - measured.keys())) or "none")
    print("Not shown on the page:", ", ".join(sorted(measured.keys() - shown)) or "none")


if __name__ == "__main__":
    main()
