#!/usr/bin/env python3
"""Prints, as Markdown, which properties catch each planted bug that gives wrong boards.

Usage: tools/planted_table.py [KATA_PROGRAM]      (default: ./kata)
"""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
KATAS = ["scan", "sets", "bitmask", "mirror", "iterative"]  # Those that write solveNQueens.
COLUMNS = {
    "examples": "Ex",
    "board-shape": "Shape",
    "no-attacks": "Safe",
    "no-duplicates": "Once",
    "known-counts": "Count",
    "mirror-closure": "Mirror",
    "symmetry-closure": "Sym",
    "random-board": "Rand",
    "completions": "Part",
    "exact-set": "Set",
    "call-sequence": "Calls",
}
MARKS = {"failed": "x", "passed": ".", "skipped": "?"}


def marks_of(program: str, bug: Path) -> list[str]:
    command = [program, "check", bug.parent.name, str(bug), "--json"]
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    if result.returncode != 1:
        sys.exit(f"{bug} should fail, but the check ended with status {result.returncode}")
    status = {check["id"]: check["status"] for check in json.loads(result.stdout)["checks"]}
    return [MARKS[status[check]] for check in COLUMNS]


def print_row(cells: list[str]) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else str(ROOT / "kata")
    bugs = [
        bug
        for kata in KATAS
        for bug in sorted((ROOT / "tests/planted" / kata).glob("*.cpp"))
        if "// verdict: wrong-answer\n" in bug.read_text()
    ]
    print_row(["Planted bug", *COLUMNS.values()])
    print("|---|" + ":-:|" * len(COLUMNS))
    rows = []
    for bug in bugs:
        rows.append(marks_of(program, bug))
        print_row([f"{bug.parent.name}/{bug.stem}", *rows[-1]])
    caught = [str(column.count("x")) for column in zip(*rows, strict=True)]
    print_row([f"**Caught, of {len(bugs)}**", *caught])


if __name__ == "__main__":
    main()
