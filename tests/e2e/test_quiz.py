"""kata quiz, through a real terminal."""

import json
import re

from learner import at_terminal, finish, make_handout, progress, progress_file


def answer_and_rate(terminal, rating):
    terminal.expect("Your answer: ")
    assert "Model answer" not in terminal.before
    terminal.sendline("My answer.")
    terminal.expect("Model answer")
    terminal.expect("Did you have it")
    terminal.sendline(rating)


def let_days_pass(workspace, days):
    saved = progress(workspace)
    for card in saved["cards"].values():
        card["due_day"] -= days
    progress_file(workspace).write_text(json.dumps(saved))


def test_a_missed_question_comes_back_sooner(workspace):
    quiz = at_terminal(workspace, "quiz", "iterative")
    answer_and_rate(quiz, "y")
    answer_and_rate(quiz, "n")
    answer_and_rate(quiz, "y")
    quiz.expect("Once more")
    answer_and_rate(quiz, "y")
    assert "2 known, 0 partly, 1 missed" in finish(quiz)
    assert "returns tomorrow" in workspace.run("quiz", "iterative").stdout

    let_days_pass(workspace, 1)
    next_day = workspace.run("quiz", "iterative").stdout
    assert "1 question." in next_day
    assert "Is the loop better" in next_day
    let_days_pass(workspace, 2)
    assert "3 questions." in workspace.run("quiz", "iterative").stdout


def test_a_drill_is_marked_and_a_typing_slip_is_no_mistake(workspace):
    quiz = at_terminal(workspace, "quiz", "mirror", "--drills", "--count", "2")
    quiz.expect("Your answer: ")
    rows = re.findall(r"row \d ([.Q ]+)", quiz.before)
    quiz.sendline("1")
    quiz.expect("cannot be marked")
    quiz.sendline(", ".join(str(row.split()[::-1].index("Q")) for row in rows))
    quiz.expect("Right.")
    quiz.expect("Your answer: ")
    quiz.sendline(" ".join("0" for _ in re.findall(r"row \d +[.Q]", quiz.before)))
    quiz.expect("The answer is")
    quiz.expect("Your answer: ")
    quiz.sendline("q")
    assert "1 known, 0 partly, 1 missed" in finish(quiz)


def test_an_interrupt_keeps_the_answers_so_far(workspace):
    workspace.run("start", "count")
    quiz = at_terminal(workspace, "quiz")
    answer_and_rate(quiz, "p")
    quiz.expect("Question 2")
    quiz.sendintr()
    finish(quiz)
    assert list(progress(workspace)["cards"]) == ["count/subtree-sum"]


def test_a_handout_asks_only_about_its_katas(workspace):
    make_handout(workspace, "count")
    shown = workspace.run("quiz", input="\ny\n" * 8).stdout
    assert set(re.findall(r"Question \d+ of \d+ \((\w+)\)", shown)) == {"count"}
    assert workspace.run("quiz", "--drills").returncode == 2
