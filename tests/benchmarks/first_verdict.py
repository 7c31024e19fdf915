"""Times a fresh clone, with an empty cache, to its first verdict, and then the launcher alone.

The targets, on two cores and with the packages installed, are 15 yardsticks and 50 ms.
"""

import os
import statistics
import sys
import tempfile
from pathlib import Path

from yardstick import ROOT, seconds_of, yardstick_seconds

MOST_YARDSTICKS = 15
MOST_OVERHEAD = 0.05


def main() -> int:
    before = yardstick_seconds()
    with tempfile.TemporaryDirectory() as scratch:
        clone = Path(scratch) / "a clone"
        os.environ["XDG_CACHE_HOME"] = scratch
        os.environ["KATA_WORKSPACE"] = str(clone)
        os.environ.pop("CMAKE_CXX_COMPILER_LAUNCHER", None)
        seconds_of(["git", "clone", ROOT, clone])
        first = seconds_of([clone / "kata", "check", "bitmask", "--reference"])
        launched, direct = (
            statistics.median(seconds_of([program]) for _ in range(30))
            for program in [clone / "kata", clone / "build/launcher/bin/kata-quick"]
        )
    yardsticks = first / statistics.mean([before, yardstick_seconds()])
    print(f"first verdict: {first:.0f} s ({yardsticks:.1f} yardsticks)")
    print(f"the launcher adds {1000 * (launched - direct):.0f} ms")
    return int(yardsticks > MOST_YARDSTICKS or launched - direct > MOST_OVERHEAD)


if __name__ == "__main__":
    sys.exit(main())
