#!/usr/bin/env python3
"""How long `kata replay` takes, how large its page is, and how fast the page steps.

Each time is the median of 3 runs, after one to warm up.
"""

import os
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from yardstick import KATA, ROOT, yardstick_seconds

KATAS = ["scan", "sets", "bitmask", "mirror", "count"]

# Presses the right arrow from the middle of the search, and makes the browser lay each step out.
STEP_TIMER = """<script>
jump(LAST >> 1);
const times = Array.from({ length: 300 }, () => {
  const start = performance.now();
  document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
  document.body.getBoundingClientRect();
  return performance.now() - start;
}).sort((a, b) => a - b);
document.title = `step_ms ${times[Math.floor(0.95 * times.length)]}`;
</script>"""


def seconds_to_write(page: Path, *arguments: str | Path) -> float:
    times = []
    for _ in range(4):
        start = time.perf_counter()
        command: list[str | Path] = [KATA, "replay", *arguments, "--out", page]
        subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:])


def milliseconds_to_step(page: Path) -> float:
    """The 95th percentile."""
    timed = page.with_name("timed.html")
    timed.write_bytes(page.read_bytes() + STEP_TIMER.encode())
    flags = (ROOT / "tests/chromium_flags.txt").read_text().split()
    flags += [f"--user-data-dir={page.with_name('profile')}", "--window-size=1920,1080"]
    flags += ["--no-sandbox"] if os.geteuid() == 0 else []
    dom = subprocess.run(
        ["chromium", *flags, "--dump-dom", timed.as_uri()], check=True, capture_output=True
    ).stdout
    return float(re.findall(rb"<title>step_ms ([\d.]+)", dom)[0])


def main() -> None:
    yardstick = yardstick_seconds()
    print(f"yardstick: {yardstick:.2f} s\n")
    print("         ------ reference, n = 8 ------  -- n = 4, in yardsticks --")
    print("kata     seconds  megabytes  ms per step  reference  learner's file")
    print("target       < 1        < 3         < 50      < 1.5           < 1.5")
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder) / "page.html"
        for kata in KATAS:
            seconds = seconds_to_write(page, kata, "--reference", "-n", "8")
            megabytes, step = page.stat().st_size / 1e6, milliseconds_to_step(page)
            reference = seconds_to_write(page, kata, "--reference", "-n", "4")
            file = next(ROOT.glob(f"katas/*-{kata}/reference.cpp"))
            own = seconds_to_write(page, kata, file, "-n", "4")  # Is also checked.
            print(
                f"{kata:8}{seconds:8.2f}{megabytes:11.2f}{step:13.1f}"
                f"{reference / yardstick:11.2f}{own / yardstick:16.2f}"
            )


if __name__ == "__main__":
    main()
