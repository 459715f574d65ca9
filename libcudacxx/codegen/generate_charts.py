"""Draws the docs' bar charts from their tables, so that each figure is written down once.

A page asks for a chart with a comment before a table, and shows it as an image:

    <!-- chart: NAME | TITLE | COLUMN -->

Each row becomes a bar in docs/charts/NAME.svg, labelled with its first cell. The axis is logarithmic and the bars
start at 1, because the columns are ratios. A cell such as "0.5 (1.1)" is a mean with its worst case, which gets a line.
"""

import argparse
import math
import re
import sys
from collections.abc import Iterator
from html import escape
from pathlib import Path

DOCS = Path(__file__).resolve().parents[2] / "docs"
REQUEST = re.compile(r"<!-- chart: (\S+) \| (.+) \| (.+) -->\n+(?:<!-- table: .+ -->\n+)?((?:\|.*\n)+)")
LABEL_WIDTH, PLOT_WIDTH, MARGIN, ROW_HEIGHT, TOP = 150, 440, 90, 20, 40


def ratios(figure: str) -> list[float]:
    return [float(number) for number in re.findall(r"[\d.]+", figure)]


def read_bars(table: str, column: str) -> list[tuple[str, str]]:
    header, _, *rows = (
        [re.sub("[`*]", "", cell).strip() for cell in line.strip("|").split("|")] for line in table.splitlines()
    )
    return [(row[0], row[header.index(column)]) for row in rows if ratios(row[header.index(column)])]


def draw(title: str, bars: list[tuple[str, str]]) -> Iterator[str]:
    logarithms = [0.0, *(math.log(ratio) for _, figure in bars for ratio in ratios(figure))]
    low, high = min(logarithms), max(logarithms)

    def position(ratio: float) -> int:
        return round(LABEL_WIDTH + MARGIN + PLOT_WIDTH * (math.log(ratio) - low) / (high - low))

    width, height, axis = LABEL_WIDTH + PLOT_WIDTH + 2 * MARGIN, TOP + ROW_HEIGHT * (len(bars) + 1), position(1)
    font = 'font-family="sans-serif" font-size="12"'
    yield f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" {font}>'
    yield f'<rect width="{width}" height="{height}" fill="white"/>'
    yield f'<text x="10" y="22" font-size="14" font-weight="bold">{escape(title)}</text>'
    for row, (label, figure) in enumerate(bars):
        top, end, worst = TOP + ROW_HEIGHT * row, position(ratios(figure)[0]), position(ratios(figure)[-1])
        anchor, beside = ("end", end - 4) if end < axis else ("start", worst + 4)
        yield f'<text x="{LABEL_WIDTH}" y="{top + 12}" text-anchor="end">{escape(label)}</text>'
        yield f'<rect x="{min(axis, end)}" y="{top}" width="{abs(end - axis)}" height="15" fill="#8fc1e8"/>'
        if worst != end:
            yield f'<path d="M{end} {top + 7}H{worst}m0 -4v8" stroke="#c33" fill="none"/>'
        yield f'<text x="{beside}" y="{top + 12}" text-anchor="{anchor}">{figure}</text>'
    yield f'<path d="M{axis} {TOP - 4}V{height - ROW_HEIGHT}" stroke="black"/>'
    yield f'<text x="{axis}" y="{height - 6}" text-anchor="middle">1</text>'
    yield "</svg>\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a chart is out of date")
    check = parser.parse_args().check
    for page in sorted(DOCS.glob("*.md")):
        for name, title, column, table in REQUEST.findall(page.read_text()):
            path = DOCS / "charts" / f"{name}.svg"
            chart = "\n".join(draw(title, read_bars(table, column)))
            if not check:
                path.parent.mkdir(exist_ok=True)
                path.write_text(chart)
            elif not path.exists() or path.read_text() != chart:
                sys.exit(f"docs/charts/{path.name} is out of date: run {Path(__file__).name}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
