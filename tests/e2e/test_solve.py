"""`kata solve`, as a user and a pipeline see it."""

import itertools
import signal
import subprocess

import pexpect
import pytest


def placements(text):
    return [tuple(row.index("Q") for row in board.split()) for board in text.split("\n\n")]


def solutions(n):
    return [
        queens
        for queens in itertools.permutations(range(n))
        if len({row - col for row, col in enumerate(queens)}) == n
        and len({row + col for row, col in enumerate(queens)}) == n
    ]


def images(queens):
    for _ in range(4):
        queens = tuple(queens.index(col) for col in range(len(queens)))[::-1]
        yield from (queens, queens[::-1])


@pytest.fixture
def start(workspace):
    """Starts `kata solve`, and ends it with the test."""
    started = []

    def start(*arguments, stdout=subprocess.PIPE):
        command = [workspace.program, "solve", *map(str, arguments)]
        started.append(subprocess.Popen(command, stdout=stdout, stderr=subprocess.PIPE, text=True))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def test_boards_are_separated_by_a_blank_line(workspace):
    result = workspace.run("solve", 4)
    assert result.stdout == ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n"
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("n", [1, 5, 6, 7, 8])
def test_lists_every_solution_or_the_first_of_each_class(workspace, n):
    expected = solutions(n)
    assert placements(workspace.run("solve", n).stdout) == expected
    assert placements(workspace.run("solve", n, "--first").stdout) == expected[:1]
    firsts = [queens for queens in expected if queens == min(images(queens))]
    assert placements(workspace.run("solve", n, "--distinct").stdout) == firsts


@pytest.mark.parametrize("n", [0, 2, 3])
def test_a_size_without_solutions_says_so(workspace, n):
    result = workspace.run("solve", n)
    assert (result.returncode, result.stdout) == (0, "")
    assert result.stderr == f"There is no solution for N = {n}.\n"


@pytest.mark.parametrize(
    ("arguments", "count"),
    [
        ([0], 0),
        ([1], 1),
        ([3], 0),
        ([8, "--distinct"], 12),
        ([13, "--threads", 3], 73712),
        ([16], 14772512),
    ],
)
def test_count_prints_the_number_alone(workspace, arguments, count):
    result = workspace.run("solve", *arguments, "--count")
    assert (result.returncode, result.stdout) == (0, f"{count}\n")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([25], "from 0 to 24"),
        ([-1], "from 0 to 24"),
        (["eight"], "not 'eight'"),
        (["8.5"], "not '8.5'"),
        (["9" * 30], "from 0 to 24"),
        ([], "N is required"),
        ([8, "--threads", 0], "--threads must be"),
        ([8, "--first"], "choose one"),
    ],
)
def test_bad_requests_are_refused_in_one_line(workspace, arguments, complaint):
    result = workspace.run("solve", *arguments, "--count")
    assert (result.returncode, result.stdout) == (2, "")
    assert complaint in result.stderr
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize("flags", [[], ["--distinct"]])
def test_a_reader_that_leaves_ends_it_quietly(start, flags):
    process = start(24, *flags)
    assert process.stdout.readline() == "Q" + "." * 23 + "\n"
    process.stdout.close()
    assert process.wait(timeout=60) == 0
    assert process.stderr.read() == ""


def test_a_full_disk_is_an_error(start):
    with open("/dev/full", "w") as full:
        process = start(4, stdout=full)
    assert process.wait(timeout=60) == 3
    assert "cannot write the output" in process.stderr.read()


def test_a_long_count_reports_progress_and_can_be_interrupted(start):
    process = start(24, "--count", "--threads", 1)
    assert "% done" in process.stderr.readline()
    process.send_signal(signal.SIGINT)
    assert process.wait(timeout=10) == -signal.SIGINT
    assert process.stdout.read() == ""


def test_a_long_listing_into_a_file_reports_progress(start, tmp_path):
    with open(tmp_path / "boards.txt", "w") as file:
        process = start(22, stdout=file)
    assert "% done" in process.stderr.readline()


def test_a_terminal_shows_the_time_left_and_is_left_clean(workspace):
    arguments = ["solve", "20", "--count", "--threads", "1"]
    terminal = pexpect.spawn(str(workspace.program), arguments, encoding="utf-8", timeout=60)
    try:
        terminal.expect(r"\r\d+% done, about \d+ \w+ left")
        terminal.sendintr()
        terminal.expect(r"\r +\r$")
        terminal.expect(pexpect.EOF)
    finally:
        terminal.close(force=True)
    assert terminal.signalstatus == signal.SIGINT
