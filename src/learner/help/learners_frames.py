"""Loaded into gdb by `kata debug`, to keep the learner in their own code.

A backtrace shows only their frames, and a crash selects the innermost of those, not abort().
"""

import linecache
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gdb

# The program was built beside the copies of the learner's files.
FOLDER = Path(gdb.objfiles()[0].filename or "").resolve().parent
HARNESS = "unit.cpp"


def is_learners(frame: gdb.Frame) -> bool:
    symtab = frame.find_sal().symtab
    if symtab is None:
        return False
    file = Path(symtab.fullname()).resolve()
    return file.parent == FOLDER and file.name != HARNESS


class LearnersFrames:
    name = "learners-frames"
    priority = 100
    enabled = True

    def filter(self, frames: Iterator[Any]) -> Iterator[Any]:
        return (frame for frame in frames if is_learners(frame.inferior_frame()))


def select_learners_frame(event: object) -> None:
    if not hasattr(event, "stop_signal"):
        return
    frame: gdb.Frame | None = gdb.newest_frame()
    while frame is not None and not is_learners(frame):
        frame = frame.older()
    if frame is not None and frame != gdb.newest_frame():
        frame.select()
        print("\nYour code was here:")
        gdb.execute("frame")


def leave_opening_line() -> None:
    """Under ASan, a newer clang's first stop comes before the arguments are in their places."""
    frame = gdb.newest_frame()
    place, function = frame.find_sal(), frame.function()
    if function is None or not is_learners(frame):
        return
    is_opening = place.line == gdb.find_pc_line(int(function.value().address)).line
    text = linecache.getline(place.symtab.fullname(), place.line).partition("//")[0]
    if is_opening and text.rstrip().endswith("{") and text.count("{") == 1:
        gdb.execute("next", to_string=True)


program: Any = gdb.current_progspace()  # The type stubs take its dict of filters for a list.
program.frame_filters[LearnersFrames.name] = LearnersFrames()
gdb.events.stop.connect(select_learners_frame)
