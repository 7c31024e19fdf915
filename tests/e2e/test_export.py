"""What `kata export` prints compiles as LeetCode compiles it."""

import subprocess

import pytest
from submissions import REFERENCES, kata_of, name_of

QUEENS = "site.solveNQueens(6).size() == 4"
SUDOKU = "3658..2.1...2.19......3....69......4473.58.2.5....96....79.......13..468.46.8...."
# What the site's own code does with `Solution site`.
CALLS = {
    **dict.fromkeys(["scan", "sets", "bitmask", "mirror", "iterative"], QUEENS),
    "count": "site.totalNQueens(8) == 92",
    "distinct": "site.distinctNQueens(8).size() == 12",
    "complete": 'site.completeNQueens({".Q..", "....", "....", "...."}).size() == 1',
    "one": "site.oneNQueens(8).size() == 8",
    "valid": 'site.isValidBoard({"Q"})',
    "subsets": "site.subsets(nums).size() == 8",
    "permutations": "site.permuteUnique(nums).size() == 6",
    "combinations": "site.combinationSum(nums, 8).size() == 3",
    "word-search": 'site.exist(grid, "365")',
    "sudoku": "(site.solveSudoku(grid), grid[0][4] == '9')",
}
OPENING = "#include <bits/stdc++.h>\nusing namespace std;\n"
DRIVER = """
int main() {{
  Solution site;
  vector<int> nums{{2, 3, 5}};
  vector<vector<char>> grid;
  for (const char* row = "{puzzle}"; *row; row += 9) grid.emplace_back(row, row + 9);
  return {call} ? 0 : 1;
}}
"""


@pytest.fixture(scope="module")
def site_header(tmp_path_factory):
    header = tmp_path_factory.mktemp("site") / "opening.hpp"
    header.write_text(OPENING)
    subprocess.run(["g++", "-std=c++20", header], check=True)
    return header


@pytest.mark.xdist_group("export")
@pytest.mark.parametrize(
    "reference", [path for path in REFERENCES if kata_of(path) in CALLS], ids=name_of
)
def test_a_reference_runs_under_the_sites_driver(workspace, site_header, reference):
    exported = workspace.run("export", kata_of(reference), reference)
    assert exported.returncode == 0, exported.stderr
    driver = DRIVER.format(puzzle=SUDOKU, call=CALLS[kata_of(reference)])
    file = workspace.write("site.cpp", exported.stdout + driver)
    program = workspace.root / "site"
    subprocess.run(["g++", "-std=c++20", "-include", site_header, file, "-o", program], check=True)
    assert subprocess.run([program], check=False).returncode == 0


def test_every_kata_of_one_function_is_among_them():
    assert {kata_of(path) for path in REFERENCES} - set(CALLS) == {"warmup", "properties"}


def test_a_name_that_clashes_only_on_the_site_is_pointed_out(workspace):
    source = "int count;\nint totalNQueens(int n) { return count; }\n"
    exported = workspace.run("export", "count", workspace.write("a.cpp", source))
    assert exported.returncode == 1 and source in exported.stdout
    assert "using namespace std" in exported.stderr
