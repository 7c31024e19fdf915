"""A plan for the days before an interview, and writing a kata again."""

import datetime
import json

import pytest

from learner import progress, progress_file, reference, solution, standings


def in_days(days):
    return datetime.datetime.now().astimezone().date() + datetime.timedelta(days)


def pass_scan(workspace, ending=""):
    solution(workspace, "scan").write_text(reference("scan") + ending)
    assert workspace.check("scan")["verdict"] == "passed"


def test_a_nearer_date_makes_a_fuller_day(workspace):
    assert workspace.run("plan", in_days(30)).stdout.count("kata start") == 1
    assert workspace.run("plan", in_days(7)).stdout.count("kata start") == 3
    assert "in 7 days" in workspace.run().stdout
    workspace.run("plan", "--clear")
    assert "interview" not in workspace.run().stdout


@pytest.mark.parametrize("date", ["2001-01-01", "2027-02-30", "31/01/2027", "soon"])
def test_a_date_that_cannot_be_is_refused(workspace, date):
    result = workspace.run("plan", date)
    assert result.returncode == 2 and date in result.stderr


def test_a_kata_is_written_again_and_keeps_its_pass_its_code_and_its_times(workspace):
    workspace.run("start", "scan")
    pass_scan(workspace)
    assert "reset" not in workspace.run("plan", in_days(7)).stdout
    saved = progress(workspace)
    saved["katas"]["scan"]["history"][0] |= {"day": saved["interview_day"] - 10, "seconds": 754}
    progress_file(workspace).write_text(json.dumps(saved))
    assert "reset scan --blank" in workspace.run("plan").stdout

    assert "solveNQueens(int n)" in workspace.run("reset", "scan", "--blank").stdout
    assert solution(workspace, "scan").read_text() == ""
    assert (workspace.root / ".kata/backups/scan/1.cpp").read_text() == reference("scan")
    assert standings(workspace)["scan"] == "rewriting"
    assert "1 of 15 passed" in workspace.run().stdout

    pass_scan(workspace, "// Again.\n")
    assert len(progress(workspace)["katas"]["scan"]["history"]) == 2
    assert "12:34" in workspace.run().stdout
    assert "reset" not in workspace.run("plan").stdout
