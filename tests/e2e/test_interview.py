"""kata interview, through a real terminal."""

import json
import re
import signal

from learner import (
    at_terminal,
    finish,
    make_handout,
    planted,
    progress,
    progress_file,
    reference,
    solution,
)

PROMPT = r"\[\d+:\d\d left\] > "


def round_file(workspace, number, interview=1):
    return workspace.root / f".kata/interviews/{interview}/round-{number}.cpp"


def command(interview, word):
    interview.expect(PROMPT)
    interview.sendline(word)


def talk(interview, until, missing=""):
    """Knows every written answer but that under the heading `missing`. Gives all that was shown."""
    shown = ""
    while True:
        found = interview.expect([until, "Your answer: ", "Did you have it"])
        shown += interview.before
        if found == 0:
            return shown
        if found == 1:
            is_missed = bool(missing) and missing in interview.before
        interview.sendline("" if found == 1 else "n" if is_missed else "y")


def headings_in(shown):
    steps = "Clarify|Your approach|Dry run|Time and space|Cross-question|Follow-up"
    return re.findall(rf"^({steps})\r?$", shown, re.MULTILINE)


def test_a_whole_interview_follows_the_technique_that_was_used(workspace):
    solution(workspace, "scan").write_text("// My practice.\n")
    interview = at_terminal(workspace, "interview")
    assert headings_in(talk(interview, "Round 1")) == ["Clarify", "Your approach"]
    interview.expect("round-1.cpp")
    assert "solveNQueens(int n)" in interview.before
    assert "acktrack" not in interview.before
    assert round_file(workspace, 1).read_text() == ""

    round_file(workspace, 1).write_text(planted("scan/abs_left_out"))
    command(interview, "hint")
    interview.expect("no hints")
    command(interview, "run 5")
    interview.expect("n = 5")
    command(interview, "check")
    interview.expect("wrong-answer")
    assert "ikely" not in interview.before

    round_file(workspace, 1).write_text(reference("bitmask"))
    command(interview, "done")
    asked = talk(interview, "Take it on", missing="Time and space")
    assert "You used bitmask" in asked
    assert headings_in(asked) == ["Dry run", "Time and space", *["Cross-question"] * 2, "Follow-up"]
    follow_up = progress(workspace)["interview"]["rounds"][0]["follow_up"]
    assert follow_up in ("mirror", "count", "one", "valid")
    interview.sendline("y")

    interview.expect("round-2.cpp")
    assert reference("bitmask") in round_file(workspace, 2).read_text() or follow_up != "mirror"
    round_file(workspace, 2).write_text(reference(follow_up))
    command(interview, "done")
    assert "Time and space" in headings_in(talk(interview, "Take it on"))
    interview.sendline("n")

    debrief = finish(interview)
    for part in (
        "of 45:00",
        "with 1 check before",
        f"Round 2 ({follow_up}): passed",
        "Round 1, wrong-answer",
        "These you missed",
        "does the search with masks take?",
        "kata quiz bitmask",
    ):
        assert part in debrief
    assert "These you missed" in round_file(workspace, 1).with_name("debrief.txt").read_text()
    assert progress(workspace)["cards"]["bitmask/bitmask-cost"]["interval_days"] == 1
    assert not any(record["passed"] for record in progress(workspace)["katas"].values())
    assert list(workspace.root.glob("katas/*/solution.cpp")) == [solution(workspace, "scan")]
    assert solution(workspace, "scan").read_text() == "// My practice.\n"


def test_it_resumes_after_an_interrupt_or_a_kill(workspace):
    source = workspace.write("sets.cpp", reference("sets"))
    interview = at_terminal(
        workspace, "interview", "--minutes", "10", env={"VISUAL": "cp sets.cpp"}
    )
    talk(interview, "Round 1")
    command(interview, "edit")
    interview.expect(PROMPT)
    assert "another terminal" in workspace.run("interview").stderr
    interview.sendintr()
    finish(interview)
    assert progress(workspace)["interview"]["rounds"][0]["seconds"] > 0
    assert round_file(workspace, 1).read_text() == source.read_text()

    interview = at_terminal(workspace, "interview")
    interview.expect("Resuming")
    command(interview, "done")
    assert "You used sets" in talk(interview, "Time and space")
    interview.kill(signal.SIGKILL)
    finish(interview)

    assert "Time and space" in workspace.run("interview").stdout
    assert "Clarify" in workspace.run("interview", "--new").stdout
    assert round_file(workspace, 1).read_text() == source.read_text()


def test_the_file_is_taken_when_time_is_up(workspace):
    make_handout(workspace, "count")
    assert "totalNQueens(int n)" in workspace.run("interview", "--minutes", "1").stdout
    saved = progress(workspace)
    saved["interview"]["rounds"][0]["seconds"] = 59
    progress_file(workspace).write_text(json.dumps(saved))

    interview = at_terminal(workspace, "interview")
    shown = talk(interview, "Debrief") + finish(interview)
    assert headings_in(shown) == ["Time and space"]
    assert "Time is up" in shown
    assert "Round 1 (count): not-started" in shown
    assert "kata start count" in shown
    assert progress(workspace)["interview"]["rounds"] == []


def test_a_chosen_problem_is_set_and_a_passed_one_comes_due(workspace):
    assert "Sudoku" in workspace.run("interview", "sudoku").stdout
    solution(workspace, "subsets").write_text(reference("subsets"))
    workspace.check("subsets")
    openings = []
    for _ in range(3):
        shown = workspace.run("interview", "--new", input="\ny\n\ny\ndone\n\ny\n").stdout
        assert "Debrief" in shown
        openings.append(re.search(r"Write .* (\w+)\(", shown)[1])
    assert openings == ["solveNQueens", "subsets", "solveNQueens"]
