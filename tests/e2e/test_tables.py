"""Answers that are looked up earn nothing in any kata, whole or in part."""

import itertools

import pytest
from submissions import JUDGE_SITE_SCAN, failures, starting_with


def solutions(n):
    placements = [()]
    for row in range(n):
        placements = [
            (*above, column)
            for above, column in itertools.product(placements, range(n))
            if all(abs(c - column) not in (0, row - r) for r, c in enumerate(above))
        ]
    return placements


def is_first_of_its_class(placement):
    images = [placement, tuple(placement.index(column) for column in range(len(placement)))]
    images += [image[::-1] for image in images]
    images += [tuple(len(image) - 1 - column for column in image) for image in images]
    return placement == min(images)


ALL = [placement for n in range(1, 10) for placement in solutions(n)]
LOOK_UP = """
vector<vector<string>> stored(int n) {
  vector<vector<string>> boards;
  for (const vector<int>& columns : table) {
    BEFORE
    if (columns.size() != n) continue;
    boards.emplace_back(n, string(n, '.'));
    for (int row = 0; row < n; row++) boards.back()[row][columns[row] - 1] = 'Q';
  }
  return boards;
}
"""
SOLVE = "vector<vector<string>> solveNQueens(int n) { return stored(n); }"
DISTINCT = SOLVE.replace("solve", "distinct")
COMPLETE = """vector<vector<string>> completeNQueens(vector<string> given) {
  auto boards = stored(given.size());
  erase_if(boards, [&](auto& board) {
    for (size_t row = 0; row < given.size(); row++)
      if (given[row].find('Q') != string::npos && given[row] != board[row]) return true;
    return false;
  });
  return boards;
}"""
IDLE = "volatile long turns = tgamma(n + 1) + 0.5; while (turns > 0) turns = turns - 1;"


def table(placements, entry, before=""):
    rows = ",".join("{" + ",".join(str(c + 1) for c in placement) + "}" for placement in placements)
    return f"const vector<vector<int>> table{{{rows}}};" + LOOK_UP.replace("BEFORE", before) + entry


TABLES = {
    "distinct": ("distinct", table(filter(is_first_of_its_class, ALL), DISTINCT)),
    "complete": ("complete", table(ALL, COMPLETE)),
    "stops-early": ("scan", table(ALL, SOLVE, "if (columns.size() > n) break;")),
    "sums-every-board": ("scan", table(ALL, SOLVE, "for (int c : columns) assert(c > 0);")),
    "idle-loop": ("scan", table(ALL, SOLVE.replace("{ return", "{" + IDLE + "return"))),
}
PARTS_OF_TABLES = {
    "up-to-eight": ("scan", table([p for p in ALL if len(p) <= 8], SOLVE)),
    "up-to-six": ("scan", table([p for p in ALL if len(p) <= 6], SOLVE, "assert(n <= 6);")),
    "one-board-each": ("scan", table([solutions(n)[0] for n in [1, *range(4, 10)]], SOLVE)),
    "ignores-the-given": ("complete", table(ALL, COMPLETE.replace("return true", "break"))),
    "counts": (
        "count",
        "int totalNQueens(int n) { map<int, int> known;"
        "  for (int i = 0; i < 99; i++) known[i] = i < 9 ? array{0,1,0,0,2,10,4,40,92}[i] : 0;"
        "  return known[n]; }",
    ),
}


@pytest.mark.parametrize("name", TABLES)
def test_a_table_fails_every_kata(workspace, name):
    kata, source = TABLES[name]
    report = workspace.check(kata, workspace.write("a.cpp", source))
    assert (report["verdict"], report["score"]) == ("wrong-technique", 0)
    assert "looked up" in failures(report)[0]["message"]


@pytest.mark.parametrize("name", PARTS_OF_TABLES)
def test_part_of_a_table_earns_nothing(workspace, name):
    kata, source = PARTS_OF_TABLES[name]
    report = workspace.check(kata, workspace.write("a.cpp", source))
    assert (report["score"], report["technique"]["search"]) == (0, "none")
    assert "looked up" in report["notes"][0]


@pytest.mark.parametrize("slip", ["if (n > 6) return {};", "assert(n < 7);", "assert(n < 8);"])
def test_a_search_that_stops_short_is_no_table(workspace, slip):
    report = workspace.check("scan", workspace.write("a.cpp", starting_with(slip)))
    assert report["score"] > 0 and not report["notes"]


def test_answers_in_a_test_of_ones_own_make_no_table(workspace):
    source = JUDGE_SITE_SCAN + table(ALL, "int main() { return stored(8).size() != 92; }")
    assert (
        workspace.check("scan", workspace.write("a.cpp", source))["technique"]["search"] == "scan"
    )


def test_an_idle_loop_is_not_called_a_search(workspace):
    source = "int totalNQueens(int n) {" + IDLE + "return array{0,1,0,0,2,10,4,40,92,352}.at(n); }"
    report = workspace.check("count", workspace.write("a.cpp", source))
    assert report["technique"]["search"] == "unclear"
    assert "a person should look" in report["notes"][0]


ONE_OF_EACH_SIZE = """\
vector<string> oneNQueens(int n) {
  const map<int, string> known{{1, "0"},       {4, "1302"},     {5, "02413"},    {6, "135024"},
                               {7, "0246135"}, {8, "04752613"}, {9, "025713864"}};
  vector<string> board;
  if (!known.count(n)) return board;
  for (char col : known.at(n)) {
    board.emplace_back(n, '.');
    board.back()[col - '0'] = 'Q';
  }
  return board;
}
"""


def test_a_table_of_single_solutions_fails_too(workspace):
    report = workspace.check("one", workspace.write("a.cpp", ONE_OF_EACH_SIZE))
    assert (report["verdict"], report["score"]) == ("wrong-technique", 0)


def test_a_walk_of_every_permutation_that_tests_none_is_not_called_a_search(workspace):
    source = """int walk(int row, int n, vector<bool>& used) {
      if (row == n) return 0;
      for (int c = 0; c < n; c++) {
        if (used[c]) continue;
        used[c] = true; walk(row + 1, n, used); used[c] = false;
      }
      return 0;
    }
    int totalNQueens(int n) {
      vector<bool> used(n);
      const int steps[] = {1, -1, 0, 2, 8, -6, 36, 52, 260};
      return accumulate(steps, steps + n, walk(0, n, used));
    }"""
    report = workspace.check("count", workspace.write("a.cpp", source))
    assert report["technique"]["search"] == "unclear"
