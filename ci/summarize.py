"""Sums up the steps of ci/test or ci/matrix, and fails if one of them did."""

import json
import sys
from collections import Counter
from pathlib import Path

OUTCOMES = {
    "PASS": "passed",
    "XFAIL": "passed",
    "HOST-ONLY": "passed",
    "UNSUPPORTED": "skipped",
    "SKIPPED": "skipped",
}


def count(results: Path, step: str, succeeded: bool) -> Counter[str]:
    """A lit run counts as its tests, and any other step as one."""
    counts: Counter[str] = Counter()
    report = results / f"{step}.json"
    for test in json.loads(report.read_text())["tests"] if report.exists() else []:
        if test["code"] != "EXCLUDED":
            counts[OUTCOMES.get(test["code"], "failed")] += 1
            counts["host only"] += test["code"] == "HOST-ONLY"
    if not succeeded:
        counts["failed"] = max(counts["failed"], 1)
    elif not report.exists():
        counts["passed"] = 1
    return counts


def describe(counts: Counter[str]) -> str:
    return f"{counts['passed']} passed, {counts['failed']} failed, {counts['skipped']} skipped"


def main() -> int:
    results = Path(sys.argv[1])
    total: Counter[str] = Counter()
    print("\n=== summary, with the processor time of each step")
    for line in (results / "steps.tsv").read_text().splitlines():
        step, status, seconds = line.split("\t")
        counts = count(results, step, succeeded=status == "0")
        total += counts
        print(f"{'FAILED' if counts['failed'] else 'ok':6} {step:56} {seconds:>5} s  ({describe(counts)})")
    print(f"\n{total['host only']} of the passed tests have a device half that was compiled but did not run (no GPU).")
    print(describe(total))
    return 1 if total["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
