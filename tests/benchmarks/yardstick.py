"""What the benchmarks of whole commands share: where things are, a stopwatch, and their unit."""

import os
import statistics
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
KATA = Path(os.environ.get("KATA_BUILD_DIR", ROOT / "build/release")) / "bin/kata"


def seconds_of(command: Sequence[str | Path], status: int = 0) -> float:
    """The wall time of a command, which must end with this status."""
    start = time.perf_counter()
    ended = subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    if ended != status:
        raise subprocess.CalledProcessError(ended, command)
    return time.perf_counter() - start


def yardstick_seconds(runs: int = 5) -> float:
    source = Path(__file__).with_suffix(".cpp")
    flags = ["-std=c++20", "-g", "-fsanitize=address,undefined", "-c"]
    return statistics.median(
        seconds_of(["g++", *flags, source, "-o", os.devnull]) for _ in range(runs)
    )
