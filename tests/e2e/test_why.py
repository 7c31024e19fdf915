"""kata why, and the commands that pass on what it finds."""

import json
import signal

import pytest
from submissions import saved_as

from classroom import Grading, write_all
from learner import at_terminal, finish, planted, solution

COUNTER = """\
class Solution {
  vector<int> at;
  bool fits(int row, int col) {
    for (int r = 0; r < row; r++)
      if (at[r] == col || abs(at[r] - col) == row - r) return false;
    return true;
  }
  int below(int n, int row) {
    if (row == n) return 1;
    int total = 0;
    for (int col = 0; col < n; col++) {
      if (!fits(row, col)) continue;
      at[row] = col;
      total += below(n, row + 1);
    }
    return total;
  }
 public:
  int totalNQueens(int n) {
    at.assign(max(n, 0), 0);
    return below(n, 0);
  }
};
"""
STOPS_EARLY = COUNTER.replace("col < n", "col < n - 1")

PROGRAM = """\
#include <stdio.h>
int at[20], n;
void place(int row) {
  if (row == n) {
    for (int r = 0; r < n; r++) printf("%d ", at[r] + 1);
    printf("\\n");
    return;
  }
  for (int col = 0; col < n; col++) {
    int free = 1;
    for (int r = 0; r < row; r++)
      if (at[r] == col || at[r] - col == row - r || col - at[r] == r - row) free = 0;
    at[row] = col;
    if (free) place(row + 1);
  }
}
int main(void) { scanf("%d", &n); place(0); }
"""


def why(workspace, kata, text, name="mine.cpp"):
    file = workspace.write(name, text)
    before = file.read_bytes()
    run = workspace.run("why", kata, file, "--json")
    assert run.returncode == 1, run.stderr
    assert file.read_bytes() == before
    return json.loads(run.stdout)


@pytest.mark.parametrize(
    ("slips", "verdict", "lines"),
    [
        ([("max(n, 0)", "max(n, 0) - 1")], "crash", [20]),
        ([("col++", "col + 1")], "timeout", [11]),
        ([("int total = 0;", "int total = 0")], "compile-error", [10]),
        ([("return false;", "return true;"), ("total +=", "total =")], "wrong-answer", [5, 14]),
    ],
    ids=["crash", "endless", "compile-error", "two-slips"],
)
def test_slips_are_found_and_undone(workspace, slips, verdict, lines):
    text = COUNTER
    for right, wrong in slips:
        text = text.replace(right, wrong)
    report = why(workspace, "count", text)
    assert report["verdict"] == verdict
    assert report["suspect"]["line"] in lines
    assert report["fix"]["lines"] == lines
    mended = workspace.write("mended.cpp", report["fix"]["source"])
    assert workspace.check("count", mended)["verdict"] == "passed"


@pytest.mark.parametrize(
    ("bug", "change"),
    [
        ("mirror/reverses_a_copy", "&"),
        ("sets/sum_never_erased", "erase"),
    ],
)
def test_other_katas_are_mended_too(workspace, bug, change):
    fix = why(workspace, bug.split("/")[0], planted(bug))["fix"]
    assert any(line.startswith("+") and change in line for line in fix["diff"].splitlines())


def test_a_kata_without_sizes_is_mended(workspace):
    text = planted("warmup/masks_slip").replace("m << 1 | q", "(m | q) << 1")
    text = text.replace("(a | b | c) ^", "~(a | b | c) &")
    assert "+     | unsigned nextRising" in why(workspace, "warmup", text)["fix"]["diff"]


def test_constexpr_code_is_mended_among_edits_of_the_wrong_type(workspace):
    text = COUNTER.replace("abs(at[r] - col) == row - r", "meet(at[r] - col, row - r, {})")
    meet = """\
[[nodiscard]] constexpr bool meet(int across, int down, initializer_list<int> unused) {
  const int square = across * across;
  return square != down * down;
}
"""
    assert why(workspace, "count", meet + text)["fix"]["lines"] == [3]


def test_a_program_in_c_is_mended(workspace):
    report = why(workspace, "scan", PROGRAM, "queens.c")
    assert report["fix"]["lines"] == [12]


def test_a_fix_leaves_the_rest_of_an_untidy_file_and_finds_its_header(workspace):
    workspace.write("sizes.h", "inline int at_least_none(int n) { return n < 0 ? 0 : n; }\n")
    text = 'My answer to week 3\n#include "sizes.h"\n' + STOPS_EARLY.replace(
        "max(n, 0)", "at_least_none(n)"
    )
    report = why(workspace, "count", saved_as(text)["utf16"])
    assert report["suspect"]["line"] == 13
    assert report["fix"]["source"] == text.replace("col < n - 1", "col < n")


def test_without_an_edit_other_evidence_is_named_or_nothing_is(workspace):
    report = why(workspace, "scan", planted("scan/diagonals_one_step"))
    assert (report["suspect"]["evidence"], report["fix"]) == ("answers-and-code", None)
    file = workspace.write("guess.cpp", "int totalNQueens(int n) { return n * n; }")
    assert "No small edit was found" in workspace.run("why", "count", file).stdout


def test_it_teaches_first_and_hints_lead_from_the_line_to_the_fix(workspace):
    solution(workspace, "count").write_text(STOPS_EARLY)
    assert "kata why count" in workspace.run("check", "count").stdout
    line = workspace.run("hint").stdout
    assert line.startswith("Look at line 11")
    assert "col < n;" not in line
    assert "col < n;" in workspace.run("hint").stdout
    assert workspace.run("hint").stdout.startswith("Hint 1 of")
    assert json.loads(workspace.run("replay", "count", "--json").stdout)["marked"]["line"] == 11

    taught = workspace.run("why").stdout
    assert ">  11 |" in taught
    assert "col < n;" not in taught
    assert "kata why count --fix" in taught
    assert "+     |     for (int col = 0; col < n; col++) {" in workspace.run("why", "--fix").stdout


def test_a_pass_has_no_line(workspace):
    run = workspace.run("why", "count", workspace.write("right.cpp", COUNTER), "--json")
    report = json.loads(run.stdout)
    assert (run.returncode, report["suspect"], report["fix"]) == (0, None, None)


def test_it_shows_progress_and_can_be_cancelled(workspace, tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    file = workspace.write("mine.cpp", planted("scan/diagonals_one_step"))
    terminal = at_terminal(workspace, "why", "scan", file, env={"TMPDIR": str(scratch)})
    terminal.expect(r"Trying small edits: \d+ so far")
    terminal.sendintr()
    finish(terminal)
    assert terminal.signalstatus == signal.SIGINT
    assert not list(scratch.iterdir())


def test_an_interview_under_way_is_refused(workspace):
    workspace.run("interview", input="pause\n")
    run = workspace.run("why", "scan", ".kata/interviews/1/round-1.cpp")
    assert run.returncode == 2
    assert "interview" in run.stderr


def test_feedback_has_the_line_if_the_rubric_says_so_but_never_the_fix(workspace):
    write_all(workspace, "class", {"ann.cpp": STOPS_EARLY})
    rubric = workspace.write("rubric.toml", "format = 2\nfaulty_line = true\n")
    grading = Grading(workspace, "class", "--kata", "count", "--rubric", rubric)
    report = grading.students["ann"]["katas"][0]
    assert (report["suspect"]["line"], report["fix"]) == (11, None)
    (feedback,) = grading.out.glob("feedback/ann*.txt")
    assert "line 11" in feedback.read_text()
    rubric.write_text("format = 2\nfaulty_line = false\n")
    plain = Grading(workspace, "class", "--kata", "count", "--rubric", rubric)
    assert plain.students["ann"]["katas"][0]["suspect"] is None
    assert plain.scores == grading.scores
