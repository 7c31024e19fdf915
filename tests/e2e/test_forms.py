"""Whole programs, other signatures and untidy files, from the file to the verdict and the mark."""

import json

import pytest
from submissions import JUDGE_SITE_SCAN, failures

from classroom import SCAN, Grading, write_all
from programs import GRID, LIST, PROMPT, SEARCH, TOTAL, function, program, without_diagonals

FIRST_ONLY = program(found=LIST + "exit(0);", end='puts("No solution");')
EIGHT_QUEENS = program(start="n = 8;", found=LIST)
READS_A_BOARD = program(
    'char row[9]; for (;;) { scanf("%s", row); total = 1 / !!row[1]; }',
)
TIME_ONLY = program(found="", end='puts("Done in 0.5 s");')

# The kata, the file's name, its text and how it is given n.
RIGHT = {
    "c_with_turbo_habits": (
        "scan",
        "a.C",
        program("clrscr(); int *new = malloc(1);" + PROMPT, end="getch();", head="void main()"),
        "n",
    ),
    "cpp_with_contest_habits": (
        "count",
        "a.cpp",
        program(
            'ios::sync_with_stdio(false); freopen("in.txt", "r", stdin); cin >> n;',
            "",
            'cout << total; fclose(stdout); system("pause");',
            "void main()",
            "#include <iostream.h>\n",
        ),
        "n",
    ),
    "argument": (
        "scan",
        "a.c",
        program("n = atoi(argv[1]);", LIST, TOTAL, "int main(int argc, char **argv)"),
        "n",
    ),
    "cases": ("count", "a.c", program('scanf("%*d %d", &n);', "", TOTAL), "one-then-n"),
    "asks_for_ever": ("count", "a.c", program(f"while (1) {{ {PROMPT}", "", TOTAL + "}"), "n"),
    "pauses": ("scan", "a.c", program(found=GRID + "getchar();"), "n-then-end"),
    "first_only": ("one", "a.c", FIRST_ONLY, "n"),
    "printing_function": (
        "scan",
        "a.c",
        SEARCH + f"void found(void) {{ {GRID} }} void queens_of(int k) {{ n = k; place(0); }}",
        "n",
    ),
    "function_beside_a_fixed_main": (
        "scan",
        "a.cpp",
        function(first=1) + 'int main() { printf("%zu", placements(8).size()); }',
        "n",
    ),
}


@pytest.mark.parametrize("case", RIGHT)
def test_a_right_solution_passes_in_any_form(workspace, case):
    kata, name, source, given = RIGHT[case]
    report = workspace.check(kata, workspace.write(name, source))
    assert (report["verdict"], report["form"]["input"]) == ("passed", given)
    assert report["interpretation"]["piece"]
    assert kata == "one" or report["technique"]["search"] == "scan"


@pytest.mark.parametrize(
    ("kata", "source", "verdict", "n", "advice"),
    [
        ("scan", without_diagonals(program()), "wrong-answer", 2, "diagonal"),
        ("scan", program(found="queens[n + 15] = 0;" + GRID), "crash", 5, "out of range"),
        ("scan", FIRST_ONLY, "wrong-answer", 4, "kata `one`"),
        ("scan", program(found="", end=TOTAL), "wrong-answer", 1, "kata `count`"),
        ("scan", EIGHT_QUEENS, "wrong-answer", None, "fixed at 8"),
        ("sets", program(), "wrong-technique", None, "scan"),
        ("scan", TIME_ONLY, "unreadable", 4, "print each board"),
        (
            "scan",
            program('if (scanf("%d %*d %d", &n, queens) < 2) exit(1);'),
            "unreadable",
            4,
            "more",
        ),
        ("scan", program("total = queens[20 + n];" + PROMPT), "crash", 1, "out of range"),
        ("scan", READS_A_BOARD, "unreadable", 1, "as text"),
        ("scan", program().replace("int col,", "int col"), "compile-error", None, "line 6"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_any_other_program_is_told_why_not(workspace, kata, source, verdict, n, advice):
    report = workspace.check(kata, workspace.write("a.c", source))
    assert (report["verdict"], failures(report)[0]["n"]) == (verdict, n)
    assert advice in failures(report)[0]["message"]
    assert (report["score"] is None) == (verdict == "unreadable")


def test_a_wrong_function_is_shown_its_own_result(workspace):
    report = workspace.check("scan", workspace.write("a.cpp", without_diagonals(function())))
    assert (report["verdict"], failures(report)[0]["n"]) == ("wrong-answer", 2)
    assert report["interpretation"]["piece"] == "{{0, 1}}"


def test_strict_demands_the_signature(workspace):
    report = workspace.check("scan", workspace.write("a.c", program()), "--strict")
    assert (report["verdict"], report["mistake"]["id"]) == ("compile-error", "other-form")


def test_each_class_solution_is_graded(workspace):
    wrong = JUDGE_SITE_SCAN.replace("'Q'", "'q'")
    text = f"https://example.invalid/n-queens\nTwo tries\n{JUDGE_SITE_SCAN}{wrong}"
    report = workspace.check("scan", workspace.write("a.cpp", text))
    assert (report["verdict"], report["form"]["version"]) == ("passed", 1)
    assert ", passed; line" in report["notes"][0]
    assert ", wrong-answer." in report["notes"][0]
    assert "Lines 1 to 2 are not code" in report["notes"][1]


def test_methods_pass_without_their_class_but_functions_need_their_order(workspace):
    methods = """  int totalNQueens(int n) { return go((1 << n) - 1, 0, 0, 0); }
  int go(int all, int c, int l, int r) {
    int sum = c == all;
    for (int m = all & ~(c | l | r); m; m &= m - 1)
      sum += go(all, c | (m & -m), (l | (m & -m)) << 1, (r | (m & -m)) >> 1);
    return sum;
  }
"""
    report = workspace.check("count", workspace.write("a.cpp", methods))
    assert report["verdict"] == "passed"
    assert "without their class" in report["notes"][0]
    free = workspace.write("b.cpp", methods.replace("\n  ", "\n"))
    assert workspace.check("count", free)["verdict"] == "compile-error"


def test_a_class_in_many_forms(workspace):
    declarations = "extern int n, total, queens[20]; void found(void); void place(int row);"
    files = {
        "program.c": program(),
        "eight.c": EIGHT_QUEENS,
        "silent.c": TIME_ONLY,
        "signature.cpp": SCAN,
        "parts/search.h": declarations,
        "parts/search.c": '#include "search.h"\n' + SEARCH,
        "parts/main.c": program(above='#include "search.h"\n').replace(SEARCH, ""),
    }
    folder = write_all(workspace, "class", files)

    def graded(rubric):
        workspace.write("rubric.toml", rubric)
        grading = Grading(workspace, folder, "--kata", "scan", "--rubric", "rubric.toml")
        looks = {id: " ".join(one["needs_a_look"]) for id, one in grading.students.items()}
        return grading.scores, looks

    scores, looks = graded("format = 2")
    assert scores == {
        "program": 100,
        "eight": 37.78,
        "silent": None,
        "signature": 100,
        "parts": 100,
    }
    assert "`sizes`" in looks["eight"]
    assert "unreadable" in looks["silent"]
    assert looks["program"] == looks["parts"] == ""

    assert graded("format = 2\nsizes = [8]")[0] == scores | {"eight": 100}

    scores, looks = graded("format = 1")
    assert [id for id, score in scores.items() if score] == ["signature"]
    assert all("own signature" in looks[id] for id in scores if id != "signature")


def test_a_program_is_replayed(workspace):
    workspace.write("a.c", program())
    replay = json.loads(workspace.run("replay", "scan", "a.c", "-n", 4, "--json").stdout)
    assert sum(step["event"] == "place" for step in replay["steps"]) == 16


def test_one_solution_for_a_thousand_is_advice(workspace):
    report = workspace.check("one", "--reference")
    advice = next(check for check in report["checks"] if check["id"] == "size-thousand")
    assert (report["verdict"], advice["status"], advice["n"]) == ("passed", "advisory", 100)
