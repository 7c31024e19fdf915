#!/usr/bin/env python3
"""Fails for an #include in src/ that points up or across the wings, for a stray main(), and
for a header of the system outside the modules that call it."""

import re
import sys
from pathlib import Path

MAY_USE: dict[str, set[str]] = {
    "base": set(),
    "model": {"base"},
    "checker": {"base", "model"},
    "learner": {"base", "model", "checker"},
    "classroom": {"base", "model", "checker"},
    "programs": {"base", "model", "checker", "learner", "classroom"},
}
# These are built on the user's machine, beside the solution.
MAY_HAVE_MAIN = {"programs", "harness"}
MAY_CALL_THE_SYSTEM = {"system", "sandbox", "harness"}
SYSTEM_HEADER = re.compile(
    r"\s*#\s*include\s*<(sys/.*|linux/.*|csignal|"
    r"(unistd|fcntl|poll|termios|signal|dlfcn|spawn|fnmatch|pthread|sched|pwd|grp)\.h)>"
)


def faults_in(src: Path) -> list[str]:
    wings = {module.name: module.parent.name for module in src.glob("*/*") if module.is_dir()}
    faults = [f"{f}: not a wing" for f in src.iterdir() if f.is_dir() and f.name not in MAY_USE]
    for file in sorted(src.glob("*/**/*.[ch]pp")):
        wing = file.relative_to(src).parts[0]
        for number, line in enumerate(file.read_text().splitlines(), 1):
            if line.startswith("int main(") and file.parent.name not in MAY_HAVE_MAIN:
                faults.append(f"{file}:{number}: main() belongs in programs")
            if SYSTEM_HEADER.match(line) and file.parent.name not in MAY_CALL_THE_SYSTEM:
                faults.append(f"{file}:{number}: calls to the system belong in base/system")
            include = re.match(r'\s*#\s*include\s*(?:"([^"/]+)/|<([^>/]+)/)', line)
            if not include or include[1] == "nqueens" or (include[2] and include[2] not in wings):
                continue
            used = wings.get(include[1] or include[2])
            if used != wing and used not in MAY_USE.get(wing, set()):
                faults.append(f"{file}:{number}: {wing} may not use {used or 'such a path'}")
    return faults


if __name__ == "__main__":
    found = faults_in(Path(sys.argv[1] if len(sys.argv) > 1 else "src"))
    sys.exit("\n".join(found) or None)
