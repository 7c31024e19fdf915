"""The way in and the loop: kata, start, check, hint, solution, reset, and the progress file."""

import json
import os
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from learner import (
    at_terminal,
    finish,
    make_handout,
    planted,
    progress,
    progress_file,
    reference,
    solution,
    standings,
)


def test_a_newcomer_is_led_to_the_first_kata(workspace):
    assert workspace.run().stdout.splitlines()[-1].startswith("Next: kata start scan")
    assert not (workspace.root / ".kata").exists()

    unstarted = workspace.run("check")
    assert unstarted.returncode == 1
    assert "not-started" in unstarted.stdout
    assert "Next: kata start scan" in unstarted.stdout

    started = workspace.run("start").stdout
    assert "katas/01-scan/README.md" in started
    stub = workspace.folder("scan") / "stub.cpp"
    assert solution(workspace, "scan").read_text() == stub.read_text()
    assert standings(workspace)["scan"] == "started"
    assert "Next: kata watch scan" in workspace.run().stdout


def test_a_pass_belongs_to_the_content_of_the_file_and_its_headers(workspace):
    file = solution(workspace, "scan")
    header = file.with_name("search.hpp")
    header.write_text(reference("scan"))
    file.write_text('#include "search.hpp"\n')
    assert "Next: kata start sets" in workspace.run("check").stdout

    for edited in (file, header):
        text = edited.read_text()
        edited.write_text(text + "// An edit.\n")
        assert standings(workspace)["scan"] == "edited"
        edited.write_text(text)
        assert standings(workspace)["scan"] == "passed"

    workspace.run("start", "sets", "--from", "previous")
    assert solution(workspace, "sets").with_name("search.hpp").exists()


def test_only_the_katas_own_solution_is_progress(workspace):
    workspace.run("start", "scan")
    other = workspace.write("other.cpp", reference("scan"))
    report = workspace.check(other)
    assert (report["kata"], report["verdict"]) == ("scan", "passed")
    assert standings(workspace)["scan"] == "started"


def test_strict_fails_a_later_technique_but_leaves_the_pass(workspace):
    solution(workspace, "scan").write_text(reference("bitmask"))
    assert workspace.check("scan")["verdict"] == "passed"
    assert workspace.check("scan", "--strict")["verdict"] == "wrong-technique"
    assert standings(workspace)["scan"] == "passed"


def test_the_folder_names_the_kata(workspace):
    inside = subprocess.run(
        [workspace.program, "hint"],
        cwd=workspace.folder("mirror"),
        env=workspace.env,
        capture_output=True,
        text=True,
        check=True,
    )
    assert "for mirror" in inside.stdout
    assert workspace.check(workspace.folder("count") / "stub.cpp")["kata"] == "count"


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("check bitmsk", "choose from warmup, scan"),
        ("check scan missing.cpp", "there is no file 'missing.cpp'"),
        ("check missing.cpp", "there is no file 'missing.cpp'"),
        ("check scan katas", "is a folder"),
        ("check mine.cpp", "Name one before the file"),
        ("check scan mine.cpp --reference", "not both"),
        ("check scan --seed x", "whole number"),
        ("start sets --from previous", "leave out --from"),
        ("reset scan --undo", "no backups"),
        ("debug scan", "kata start scan"),
        ("bench warmup", "is not timed"),
        ("bench -n 40", "from 4 to 16"),
    ],
)
def test_wrong_usage_gets_one_line_of_advice(workspace, arguments, advice):
    workspace.write("mine.cpp", "")
    result = workspace.run(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert advice in result.stderr
    assert result.stderr.count("\n") == 1


def test_start_never_overwrites(workspace):
    solution(workspace, "scan").write_text("// Earlier.\n")
    solution(workspace, "sets").write_text("// Mine.\n")
    for options in ([], ["--from", "previous"]):
        assert "left as it is" in workspace.run("start", "sets", *options).stdout
        assert solution(workspace, "sets").read_text() == "// Mine.\n"


def test_start_from_the_previous_solution(workspace):
    workspace.run("start", "scan")
    scan = solution(workspace, "scan")
    scan.write_text(scan.read_text() + "// My idea.\n")
    assert "start sets --from scan" in workspace.run("start", "sets").stdout

    workspace.run("start", "sets", "--from", "previous")
    carried = solution(workspace, "sets").read_text()
    assert carried.endswith("// My idea.\n")
    assert "check sets" in carried
    assert "check scan" not in carried

    workspace.run("start", "count", "--from", "previous")
    assert "// My idea." in solution(workspace, "count").read_text()
    assert "long long totalNQueens(" in solution(workspace, "count").read_text()


def test_hints_start_from_the_diagnosis_and_come_one_at_a_time(workspace):
    solution(workspace, "scan").write_text(planted("scan/abs_left_out"))
    failed = workspace.run("check").stdout
    assert "Next: kata hint scan" in failed
    assert "kata replay scan katas/01-scan/solution.cpp -n " in failed
    assert "kata debug scan" in failed
    assert standings(workspace)["scan"] == "failing"

    first = workspace.run("hint").stdout
    assert first.startswith("For this failure")
    assert "diagonal" in first
    assert workspace.run("hint").stdout.startswith("Look at line")
    assert workspace.run("hint").stdout.startswith("The fix")
    for number in range(1, 5):
        hint = workspace.run("hint").stdout
        assert hint.startswith(f"Hint {number} of 4")
        assert hint.count("Hint ") == 1
    assert "Next: kata solution scan" in hint
    assert workspace.run("hint").stdout.count("Hint ") == 4


def test_solution_asks_first_and_then_compares_the_work(workspace):
    solution(workspace, "mirror").write_text(reference("bitmask"))
    refused = workspace.run("solution", "mirror")
    assert refused.returncode == 1
    assert "solveNQueens" not in refused.stdout

    terminal = at_terminal(workspace, "solution", "mirror")
    terminal.expect_exact("anyway? [y/N]")
    terminal.sendline("y")
    shown = finish(terminal)
    assert "solveNQueens(int n)" in shown
    assert re.search(r"Queens placed\n +yours .* 2,056\n +reference .* 1,028\n", shown)


def test_reset_and_undo_lose_nothing(workspace):
    file = solution(workspace, "scan")
    first = b"// First try, in Latin-1: \xe9\r\n"
    file.write_bytes(first)
    workspace.run("reset", "scan")
    workspace.run("reset", "scan")
    assert "not written yet" in file.read_text()

    file.write_text("// Second try.\n")
    workspace.run("reset", "scan", "--undo")
    assert file.read_bytes() == first
    assert workspace.run("reset", "--list").stdout.count(".kata/backups/scan/") == 2
    workspace.run("reset", "scan", "--restore", "2")
    assert file.read_text() == "// Second try.\n"


def test_reset_leaves_the_file_if_it_cannot_be_backed_up(workspace):
    solution(workspace, "scan").write_text("// Mine.\n")
    workspace.write(".kata/backups", "A file where the folder should be.")
    assert workspace.run("reset", "scan").returncode == 3
    assert solution(workspace, "scan").read_text() == "// Mine.\n"


@pytest.mark.parametrize("damage", ["", '{"format": 1, "curr', '{"format": 1, "katas": 7}'])
def test_damaged_progress_is_set_aside(workspace, damage):
    for number in (1, 2):
        workspace.write(".kata/progress.json", damage)
        result = workspace.run("start", "scan")
        assert result.returncode == 0
        assert "set aside" in result.stderr
        assert (workspace.root / f".kata/progress.damaged-{number}.json").read_text() == damage
        assert progress(workspace)["format"] == 1


def test_progress_from_a_later_release_is_left_alone(workspace):
    workspace.write(".kata/progress.json", '{"format": 2}')
    assert "later release" in workspace.run("start", "scan").stderr
    assert progress_file(workspace).read_text() == '{"format": 2}'


def test_commands_at_once_lose_no_update(workspace):
    katas = ["scan", "sets", "bitmask", "mirror"]
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda kata: workspace.run("hint", kata), katas * 3))
    assert [progress(workspace)["katas"][kata]["hints_shown"] for kata in katas] == [3] * 4


def test_progress_is_whole_after_a_kill_at_any_moment(workspace):
    workspace.run("hint", "scan")
    for delay in range(40):
        with subprocess.Popen(
            [workspace.program, "start", "sets"],
            cwd=workspace.root,
            env=workspace.env,
            stdout=subprocess.DEVNULL,
        ) as command:
            time.sleep(delay / 4000)
            command.kill()
        assert progress(workspace)["katas"]["scan"]["hints_shown"] == 1
    assert workspace.run("hint", "scan").stdout.startswith("Hint 2")


def test_a_check_works_where_progress_cannot_be_saved(workspace):
    solution(workspace, "count").write_text(reference("count"))
    workspace.write(".kata", "A file in the way, which stops even root.")
    result = workspace.run("check", "count", "--json")
    assert json.loads(result.stdout)["verdict"] == "passed"
    assert "progress is not saved" in result.stderr


def test_outside_a_workspace_files_are_checked_and_nothing_is_written(workspace, tmp_path):
    workspace.root = tmp_path / "elsewhere"
    workspace.write("mine.cpp", reference("count"))
    assert workspace.check("count", "mine.cpp")["verdict"] == "passed"
    assert "kata init DIR" in workspace.run("start", "scan").stderr
    assert "Next: kata init DIR" in workspace.run().stdout
    assert os.listdir(workspace.root) == ["mine.cpp"]


def test_a_handout_offers_only_what_it_has(workspace):
    make_handout(workspace, "bitmask", "count")
    assert "Next: kata start bitmask" in workspace.run().stdout
    for command in ("solution", "check --reference", "bench"):
        result = workspace.run(*command.split())
        assert result.returncode == 2
        assert "withheld" in result.stderr
    assert not any("solution" in workspace.run("hint").stdout.split() for _ in range(5))
