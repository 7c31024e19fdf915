"""The katas with a suite of their own: valid, properties and the second track."""

import json
import re

import pytest
from conftest import ROOT
from submissions import failures

from classroom import Grading, write_all
from learner import PLANTED, at_terminal, finish, planted, reference, solution

# Right, but not as the lessons do it; some are as slow as a judge site lets pass.
OTHER_WAYS = {
    "subsets": """vector<vector<int>> subsets(vector<int> nums) {
      vector<vector<int>> all{{}};
      for (int x : nums)
        for (int i = all.size(); i--;)
          all.push_back(all[i]), all.back().insert(all.back().begin(), x);
      return all;
    }""",
    "permutations": """struct Solution {
      set<vector<int>> seen;
      void go(vector<int>& a, size_t k) {
        if (k == a.size()) seen.insert(a);
        for (size_t i = k; i < a.size(); i++) swap(a[i], a[k]), go(a, k + 1), swap(a[i], a[k]);
      }
      vector<vector<int>> permuteUnique(vector<int>& a) {
        go(a, 0);
        return {seen.rbegin(), seen.rend()};
      }
    };""",
    "word-search": """bool go(vector<vector<char>> b, string w, size_t r, size_t c) {
      if (r >= b.size() || c >= b[0].size() || b[r][c] != w[0]) return false;
      b[r][c] = 0, w.erase(0, 1);
      return w.empty() ||
             go(b, w, r + 1, c) | go(b, w, r - 1, c) | go(b, w, r, c + 1) | go(b, w, r, c - 1);
    }
    bool exist(const vector<vector<char>>& b, const string& w) {
      for (int at = 0; at < 36; at++) if (go(b, w, at / 6, at % 6)) return true;
      return false;
    }""",
}


@pytest.mark.parametrize("kata", OTHER_WAYS)
def test_any_right_approach_passes(workspace, kata):
    assert workspace.check(kata, workspace.write("a.cpp", OTHER_WAYS[kata]))["verdict"] == "passed"


def test_a_counterexample_is_shrunk_and_drawn(workspace):
    failure = failures(workspace.check("permutations", PLANTED / "permutations/never_sorted.cpp"))[
        0
    ]
    assert re.match(r"For nums = \[(-?\d+),-?\d+,\1\], .* is returned twice", failure["message"])
    assert "yours" in failure["detail"] and "\n> [" in failure["detail"]


def test_run_takes_an_input_as_a_judge_site_shows_it(workspace):
    def run(kata, given):
        return workspace.run("run", kata, "--reference", "--input", given, "--json")

    ran = json.loads(run("combinations", "candidates = [3,2], target = 6").stdout)
    assert ran["answer"] == ran["expected"] == [[2, 2, 2], [3, 3]]
    assert json.loads(run("word-search", '[["a","B"]], "Ba"').stdout)["answer"] is True
    refused = run("subsets", "[1,1]")
    assert refused.returncode == 2 and "different numbers" in refused.stderr


@pytest.mark.parametrize(
    ("bug", "mended"),
    [("sudoku/nine_never_tried", "d <= '9'"), ("subsets/kept_between_calls", "result.clear()")],
)
def test_why_proves_a_fix(workspace, bug, mended):
    found = workspace.run("why", bug.split("/")[0], PLANTED / f"{bug}.cpp", "--json")
    assert mended in json.loads(found.stdout)["fix"]["source"]


def test_debug_and_replay_make_the_earlier_calls_first(workspace):
    solution(workspace, "subsets").write_text(planted("subsets/kept_between_calls"))
    gdb = at_terminal(workspace, "debug", "subsets")
    gdb.expect_exact("(gdb)")
    gdb.sendline("print result")
    gdb.expect("vector of length 2")
    gdb.sendline("kill\ny\nquit")
    finish(gdb)
    replay = json.loads(workspace.run("replay", "subsets", "--json").stdout)
    assert "after 1 other call" in replay["call"] and not replay["has_board"]
    assert replay["steps"][0]["variables"]["nums"] in replay["call"]


@pytest.mark.parametrize(
    "command", ["bench sudoku", "export properties", "export warmup", "interview properties"]
)
def test_a_command_that_does_not_apply_says_so(workspace, command):
    result = workspace.run(*command.split())
    assert result.returncode == 2 and command.split()[1] in result.stderr


def test_a_missed_bug_is_shown_with_the_property_that_would_see_it(workspace):
    lesson = (ROOT / "katas/11-properties/README.md").read_text()
    first_snippet = re.search(r"```cpp\n(.*?)```", lesson, re.DOTALL)[1]
    stub = (ROOT / "katas/11-properties/stub.cpp").read_text()
    file = workspace.write("a.cpp", re.sub(r"  throw .*", lambda _: first_snippet, stub))
    missed = {c["id"]: c for c in failures(workspace.check("properties", file))}
    assert len(missed) == 10
    assert "[Q]" in missed["attacking-queens"]["detail"]
    assert "metamorphic" in missed["twins-forgotten"]["message"]


def test_a_class_is_graded_by_nearness_and_constants_earn_nothing(workspace):
    write_all(
        workspace,
        "class",
        {
            "right.cpp": reference("word-search"),
            "slip.cpp": planted("word-search/board_taken_for_square"),
            "idea.cpp": planted("word-search/never_marked"),
            "no.cpp": "bool exist(vector<vector<char>>& b, string w) { return false; }",
            "yes.cpp": "bool exist(vector<vector<char>>& b, string w) { return true; }",
        },
    )
    scores = Grading(workspace, "class").scores
    assert scores["right"] == 100 > scores["slip"] >= 80
    assert scores["slip"] > scores["idea"] > 0 == scores["no"] == scores["yes"]


def test_a_search_for_queens_is_not_taken_for_another_problem(workspace):
    helper = "\nbool isValidBoard(std::vector<std::string> board) { return true; }\n"
    write_all(workspace, "class", {"ada/valid_permutations.cpp": reference("scan") + helper})
    assert Grading(workspace, "class").scores == {"ada": 100}
