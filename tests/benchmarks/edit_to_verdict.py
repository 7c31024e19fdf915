"""Times the way from an edited file to its verdict: `kata check` beside a plain CMake build.

The targets are in MOST_YARDSTICKS, and under 600 MB.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

from yardstick import ROOT, seconds_of, yardstick_seconds

KATA = ROOT / "kata"  # The launcher and its unoptimised build, which are what a learner waits for.
RUNS = 3
MOST_YARDSTICKS = {"a pass, median": 0.15, "a pass, 90th percentile": 0.25, "a compile error": 0.25}
# Each is added to a right solution. Of their times, the median counts.
SLIPS = [
    "int slip() { return 1 }",
    "int slip(int column) { return colunm; }",
    "int slip(int row) { return (row + 1; }",
    "int slip(int row) { return slip(row, 0); }",
    "int slip(std::vector<int> queens) { return queens.lenght(); }",
    "bool slip(std::string row) { return row[0] == row; }",
    "int slip() { for (int j = 0; j < 3; j++) {} return j; }",
]
MOST_MEGABYTES = 600


def solutions() -> list[tuple[str, Path]]:
    """The references of the first five katas, and every other class-style file of the corpus."""
    references = sorted(ROOT.glob("katas/0[1-5]-*/reference*.cpp"))
    found = [(path.parent.name, path) for path in references]
    corpus = [
        path
        for kind in ["scan", "sets", "bitmask"]
        for path in sorted(ROOT.glob(f"tests/corpus/tuning/{kind}/*.cpp"))
        if "class Solution" in path.read_text() and "solveNQueens" in path.read_text()
    ]
    return found + [(path.parent.name, path) for path in corpus[::2]]


def edit(source: Path, copy: Path, slip: str = "") -> None:
    edited = f"long long edited() {{ return {time.time_ns()}; }}"
    copy.write_text(f"{source.read_text()}\n{edited}\n{slip}\n")


def resident_megabytes(process: int) -> float:
    """Of a process and all its descendants."""
    try:
        pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
        lists = [path.read_text() for path in Path(f"/proc/{process}/task").glob("*/children")]
    except OSError:
        return 0
    children = [int(child) for text in lists for child in text.split()]
    return pages * os.sysconf("SC_PAGESIZE") / 2**20 + sum(map(resident_megabytes, children))


def peak_megabytes(kata: str, file: Path) -> float:
    peak = 0.0
    with subprocess.Popen([KATA, "check", kata, file], stdout=subprocess.DEVNULL) as check:
        while check.poll() is None:
            peak = max(peak, resident_megabytes(check.pid))
            time.sleep(0.002)
    return peak


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        copy, build = Path(scratch) / "edited.cpp", Path(scratch) / "build"
        edit(ROOT / "katas/01-scan/reference.cpp", copy)
        options = ["-DKATA_GRADE_KATAS=OFF", f"-DKATA_SOLUTION={copy}"]
        plain_build: list[str | Path] = ["cmake", "--build", build, "-j2", "--target", "submission"]
        seconds_of(["cmake", "-S", ROOT, "-B", build, *options])
        seconds_of(plain_build)
        seconds_of([KATA, "check", "scan", copy])

        checks, plains, yardsticks = [], [], []
        for kata, source in solutions():
            yardsticks.append(yardstick_seconds(1))  # In turns, since a machine's pace drifts.
            runs = []
            for _ in range(RUNS):
                edit(source, copy)
                runs.append(seconds_of([KATA, "check", kata, copy]))
            checks.append(statistics.median(runs))
            print(f"{kata + '/' + source.stem:44}{checks[-1]:6.2f} s")
        for _, source in solutions()[::5]:
            edit(source, copy)
            plains.append(seconds_of(plain_build) + seconds_of(["ctest", "--test-dir", build]))
        errors = []
        for slip, (kata, source) in product(SLIPS, solutions()[::5]):
            edit(source, copy, slip)
            errors.append(seconds_of([KATA, "check", kata, copy], status=1))

    yardstick = statistics.median(yardsticks)
    check, plain = statistics.median(checks), statistics.median(plains)
    ordinary = peak_megabytes("sets", ROOT / "katas/02-sets/reference_std_set.cpp")
    greedy = peak_megabytes("iterative", ROOT / "tests/planted/iterative/stack_never_popped.cpp")
    print(f"a yardstick: {yardstick:.2f} s")
    print(f"plain CMake and ctest: {plain:.2f} s, {plain / yardstick:.2f} yardsticks")
    print(f"peak memory, all processes: {ordinary:.0f} MB; allocating without end: {greedy:.0f} MB")
    waits = [check, statistics.quantiles(checks, n=10)[-1], statistics.median(errors)]
    is_missed = max(ordinary, greedy) > MOST_MEGABYTES
    for (name, target), seconds in zip(MOST_YARDSTICKS.items(), waits, strict=True):
        print(f"to {name}: {seconds:.2f} s, {seconds / yardstick:.2f} yardsticks (target {target})")
        is_missed |= seconds > target * yardstick
    print(f"to the slowest compile error: {max(errors) / yardstick:.2f} yardsticks")
    return int(is_missed)


if __name__ == "__main__":
    sys.exit(main())
