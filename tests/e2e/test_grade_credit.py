"""Partial credit: a ladder of work from right to junk, and what must never change a mark."""

import itertools
import json
import random
import re

import pytest
from conftest import Workspace

from classroom import Grading, write_all

pytestmark = pytest.mark.xdist_group("credit")

RIGHT = """\
#include <string>
#include <vector>
using namespace std;

bool safe(const vector<int>& placed, int row, int col) {
  for (int above = 0; above < row; above++) {
    if (placed[above] == col) return false;
    if (row - above == abs(col - placed[above])) return false;
  }
  return true;
}

void extend(int row, int size, vector<int>& placed, vector<vector<string>>& boards) {
  if (row == size) {
    vector<string> drawn(size, string(size, '.'));
    for (int line = 0; line < size; line++) drawn[line][placed[line]] = 'Q';
    boards.push_back(drawn);
    return;
  }
  for (int col = 0; col < size; col++) {
    if (!safe(placed, row, col)) continue;
    placed[row] = col;
    extend(row + 1, size, placed, boards);
  }
}

vector<vector<string>> solveNQueens(int size) {
  vector<vector<string>> boards;
  vector<int> placed(size);
  extend(0, size, placed, boards);
  return boards;
}
"""
NAMES = ["safe", "placed", "row", "col", "above", "extend", "size", "boards", "drawn", "line"]
BUGS = {
    "semicolon": ("placed[row] = col;", "placed[row] = col"),
    "first_row": ("int above = 0", "int above = 1"),
    "letter": ("'Q'", "'q'"),
    "one_queen": ("  extend(0,", "  if (size > 3) extend(0,"),
    "diagonals": ("    if (row - above == abs(col - placed[above])) return false;\n", ""),
}
SLIPS = ["semicolon", "first_row", "letter", "one_queen"]
ENTRY = "std::vector<std::vector<std::string>> solveNQueens(int n)"
JUNK = {
    "prose": "I ran out of time, sorry.\n",
    "empty": ENTRY + " { return {}; }\n",
    "table": ENTRY + ' { if (n == 1) return {{"Q"}};\n'
    '  if (n == 4) return {{".Q..", "...Q", "Q...", "..Q."}, {"..Q.", "Q...", "...Q", ".Q.."}};\n'
    "  return {}; }\n",
}


def with_bugs(names):
    text = RIGHT
    for name in names:
        assert text.count(BUGS[name][0]) == 1
        text = text.replace(*BUGS[name])
    return text


def disguised(text, chance):
    """The same program under other names, with other line breaks and comments."""
    new = dict(zip(NAMES, (f"v{n}" for n in chance.sample(range(100), len(NAMES))), strict=True))
    includes, code = text.split("using namespace std;")
    code = re.sub(r"\w+", lambda word: new.get(word[0], word[0]), code)
    code = re.sub(r"\s+", lambda _: chance.choice([" "] * 6 + ["\n", "\t", " /* so */ "]), code)
    return f"{includes}using namespace std;{code}"


CHANCE = random.Random(1)
PAIRS = [("one_queen", "diagonals"), *CHANCE.sample(list(itertools.combinations(SLIPS, 2)), 3)]
DISGUISED = CHANCE.sample(list(BUGS), 3)


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("ladder") / "work space")
    files = {"right": RIGHT, **JUNK, **{name: with_bugs([name]) for name in BUGS}}
    files |= {"+".join(pair): with_bugs(pair) for pair in PAIRS}
    files |= {f"disguised_{name}": disguised(files[name], CHANCE) for name in DISGUISED}
    write_all(workspace, "in", {f"{name}.cpp": text for name, text in files.items()})
    return workspace, Grading(workspace, "in", "--kata", "scan")


def test_slips_stand_above_a_missing_idea_and_that_above_junk(graded):
    scores = graded[1].scores
    assert scores["right"] == 100
    assert all(70 <= scores[name] <= 99 for name in SLIPS), scores
    assert 0 < scores["diagonals"] < min(scores[name] for name in SLIPS)
    assert [scores[name] for name in JUNK] == [0, 0, 0]


@pytest.mark.parametrize("pair", PAIRS, ids="+".join)
def test_mending_a_bug_never_lowers_a_mark(graded, pair):
    scores = graded[1].scores
    assert scores["+".join(pair)] <= min(scores[name] for name in pair)


@pytest.mark.parametrize("name", DISGUISED)
def test_names_and_layout_change_no_mark_and_hide_no_copy(graded, name):
    grading = graded[1]
    assert grading.scores[f"disguised_{name}"] == grading.scores[name]
    groups = [set(group["students"]) for group in grading.results["alike"]]
    assert {name, f"disguised_{name}"} in groups
    assert len(groups) == len(DISGUISED)


def test_the_feedback_has_the_arithmetic_and_the_line_but_not_the_fix(graded):
    feedback = (graded[1].out / "feedback/first_row.txt").read_text()
    assert "80% of 100 is 80" in feedback and "line 6" in feedback
    assert "int above = 0" not in feedback
    assert "int above = 0" in (graded[1].out / "index.html").read_text()


def test_a_zero_that_may_not_be_meant_needs_a_look(graded):
    assert "A 0 because it does not compile" in graded[1].look("prose")
    assert graded[1].look("empty") == graded[1].look("semicolon") == ""


def test_the_graded_files_are_laid_out_for_a_detector(graded):
    grading = graded[1]
    assert {path.stem for path in (grading.out / "sources/scan").iterdir()} == set(grading.scores)
    assert (grading.out / "sources/scan/right.cpp").read_text() == RIGHT


@pytest.mark.parametrize("name", ["semicolon", "diagonals"])
def test_a_student_sees_the_mark_that_they_will_get(graded, name):
    workspace, grading = graded
    workspace.write("r.toml", "format = 2\n")
    own = workspace.check("scan", f"in/{name}.cpp", "--rubric", "r.toml")
    theirs = grading.students[name]["katas"][0]
    assert (own["score"], own["arithmetic"]) == (theirs["score"], theirs["arithmetic"])
    assert "placed[row] = col;" not in json.dumps([own["fix"], own["slips"]])


def test_the_share_of_a_slip_changes_without_compiling(graded):
    workspace, _ = graded
    workspace.write("half.toml", "format = 2\nslip_percent = 50\n")
    (workspace.root / "half/.kata").mkdir(parents=True)
    (workspace.root / "half/.kata/reports").symlink_to(workspace.root / "out/.kata/reports")
    grading = Grading(workspace, "in", "--kata", "scan", "--rubric", "half.toml", out="half")
    assert "Checked now: 0." in grading.run.stdout
    assert grading.scores["semicolon"] == 50
