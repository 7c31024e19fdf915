"""Times `kata grade` on a class in which no two submissions are alike, even after preprocessing.

Usage: grade_class.py [STUDENTS...]     (default 300; then try 300 3000)

A tenth are faulty, and are searched for slips; one in sixty loops for ever. The targets are at most
0.25 yardsticks of wall time for each submission on two cores, no more at a larger size, and under
500 MB for the grader. The first class is then graded with other --jobs, to the same marks.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path

from yardstick import KATA, ROOT, yardstick_seconds

MOST_YARDSTICKS = 0.25
MOST_MEGABYTES = 500
ENDLESS = """std::vector<std::vector<std::string>> solveNQueens(int n) {
  for (int row = 0; row < n;) {}
  return {};
}
"""


@dataclass
class Measurement:
    seconds_each: float
    megabytes: float
    scores: dict[str, float]


def sources(*patterns: str) -> list[str]:
    paths = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    texts = [path.read_text() for path in paths]
    return [text for text in texts if "solveNQueens" in text and "verdict: timeout" not in text]


def write_download(path: Path, students: int) -> set[str]:
    """Writes a zip as Canvas names it, and returns the ids of the faulty submissions."""
    right = sources(*(f"tests/corpus/tuning/{kind}*/*.cpp" for kind in ["scan", "sets", "bitmask"]))
    wrong = sources(*(f"tests/planted/{kata}/*.cpp" for kata in ["scan", "sets", "bitmask"]))
    wrong = [text for text in wrong if "verdict: passed" not in text]
    faulty = set()
    with zipfile.ZipFile(path, "w") as archive:
        for number in range(students):
            source, user = right[number % len(right)], str(1000 + number)
            if number % 10 == 9:
                source = ENDLESS if number % 60 == 9 else wrong[number // 10 % len(wrong)]
                faulty.add(user)
            unique = f"\nlong long student_{number}() {{ return {time.time_ns()}LL; }}\n"
            archive.writestr(f"student{number}_{user}_{9000 + number}_queens.cpp", source + unique)
    return faulty


def peak_megabytes(process: subprocess.Popen[bytes]) -> float:
    """Waits for the grader. Its own peak is polled, since rusage would count the compilers."""
    kilobytes = 0
    while process.poll() is None:
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
        kilobytes = int(peak[1]) if peak else kilobytes
        time.sleep(0.02)
    return kilobytes / 1024


def measure(students: int, jobs: int = 2) -> Measurement:
    with tempfile.TemporaryDirectory() as folder:
        download, out = Path(folder, "submissions.zip"), Path(folder, "out")
        faulty = write_download(download, students)
        start = time.monotonic()
        grader = subprocess.Popen(
            [KATA, "grade", download, "--out", out, "--kata", "scan", "--jobs", str(jobs)],
            stdout=subprocess.DEVNULL,
        )
        megabytes = peak_megabytes(grader)
        seconds = time.monotonic() - start
        graded = json.loads((out / "results.json").read_text())["students"]
    scores = {student["id"]: student["score"] for student in graded}
    failed = {id for id, score in scores.items() if score != 100}
    if grader.returncode != 0 or len(graded) != students or failed != faulty:
        sys.exit(f"status {grader.returncode}; wrongly graded: {sorted(failed ^ faulty)}")
    return Measurement(seconds / students, megabytes, scores)


def main() -> int:
    measure(1)  # The compiler's kit is made once for a machine, not for a class.
    yardstick = yardstick_seconds()
    print(f"yardstick {yardstick:.2f} s\nstudents  seconds  yardsticks each  grader's MB")
    met = True
    sizes = [int(argument) for argument in sys.argv[1:]] or [300]
    results = {}
    for students in sizes:
        result = results[students] = measure(students)
        each = result.seconds_each / yardstick
        total = result.seconds_each * students
        print(f"{students:8}  {total:7.1f}  {each:15.3f}  {result.megabytes:11.0f}", flush=True)
        met = met and each <= MOST_YARDSTICKS and result.megabytes < MOST_MEGABYTES
    is_same = measure(sizes[0], jobs=7).scores == results[sizes[0]].scores
    print(f"With 7 jobs, the marks are {'the same' if is_same else 'different'}.")
    met = met and is_same
    print("The targets are met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
