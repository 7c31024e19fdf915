"""kata watch, through a real terminal."""

import os
import signal
import termios

import pytest

from learner import at_terminal, finish, planted, progress, reference, solution, standings

NOT_WRITTEN = "Not written yet"


def takes_lines(terminal):
    wanted = termios.ICANON | termios.ECHO
    return termios.tcgetattr(terminal.child_fd)[3] & wanted == wanted


def test_from_nothing_to_the_second_kata(workspace):
    file = solution(workspace, "scan")
    watch = at_terminal(workspace, "watch")
    watch.expect(NOT_WRITTEN)

    file.write_text(planted("scan/abs_left_out"))
    watch.expect("wrong-answer")
    watch.send("h")
    watch.expect("For this failure")
    watch.expect(r"line \d+ .*can be negative")
    watch.send("h")
    watch.expect("The fix")
    watch.send("h")
    watch.expect("Hint 1 of")
    watch.send("x")
    watch.expect(r"n = 2.*yours +expected")

    draft = file.with_name("solution.cpp~")
    draft.write_text(reference("scan"))
    draft.replace(file)
    watch.expect("press n for sets")
    watch.send("l")
    watch.expect(r"> +1 scan +passed.*2 sets +not started")
    assert not solution(workspace, "sets").exists()

    watch.send("lc")
    watch.expect("wrong-technique")
    assert solution(workspace, "sets").read_text() == reference("scan")
    watch.send("n")
    watch.expect("Checking katas/03-bitmask")
    watch.send("l\x1b[B\r")
    watch.expect("Checking katas/04-mirror")
    watch.send("l5")
    watch.expect("Checking katas/05-count")
    watch.send("q")
    finish(watch)
    assert watch.exitstatus == 0
    assert progress(workspace)["current"] == "count"
    assert standings(workspace)["scan"] == "passed"


def test_a_save_is_seen_without_file_events(workspace):
    # No event reaches the kata's folder when the file really lives in another.
    elsewhere = workspace.write("elsewhere/count.cpp", "")
    solution(workspace, "count").symlink_to(elsewhere)
    watch = at_terminal(workspace, "watch", "count")
    watch.expect(NOT_WRITTEN)
    elsewhere.write_text(reference("count"))
    watch.expect("1 of 15 passed")
    elsewhere.unlink()
    watch.expect("is missing")
    watch.send("q")
    finish(watch)


def test_a_save_cancels_the_running_check(workspace, tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    file = solution(workspace, "count")
    file.write_text("#include <unistd.h>\nint totalNQueens(int) { for (;;) pause(); }\n")
    watch = at_terminal(workspace, "watch", "count", env={"TMPDIR": str(scratch)})
    watch.expect("Checking")
    file.write_text(reference("count"))
    assert watch.expect(["1 of 15 passed", "timeout"]) == 0
    watch.send("rq")
    finish(watch)
    assert not list(scratch.iterdir())


@pytest.mark.parametrize("way_out", ["q", "\x03", "\x04", "\x1c", "\x1a", signal.SIGTERM])
def test_the_terminal_is_restored(workspace, way_out):
    # Unlike bash, dash does not mend the terminal behind a program.
    shell = at_terminal(workspace, "-i", program="dash", env={"PS1": "ready> "})
    shell.expect("ready> ")
    shell.sendline(f"'{workspace.program}' watch")
    shell.expect("q:quit")
    assert not takes_lines(shell)
    if isinstance(way_out, str):
        shell.send(way_out)
    else:
        os.killpg(os.tcgetpgrp(shell.child_fd), way_out)
    shell.expect("ready> ")
    assert takes_lines(shell)
    if way_out == "\x1a":
        shell.sendline("fg")
        shell.expect("q:quit")
        assert not takes_lines(shell)
        shell.send("q")
        shell.expect("ready> ")
    shell.close()
