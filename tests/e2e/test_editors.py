"""What VS Code and CLion rely on, in a workspace that `kata init` has made."""

import json
import re
import shutil
import subprocess

import pytest
from conftest import ROOT, Workspace, builds_with_cmake
from submissions import JUDGE_SITE_SCAN, STYLES, starting_with

SOLUTION = "katas/01-scan/solution.cpp"


@pytest.fixture
def opened(workspace):
    workspace.run("init", "opened").check_returncode()
    workspace.root /= "opened"
    return workspace


def run(opened: Workspace, *command):
    return subprocess.run(command, cwd=opened.root, env=opened.env, capture_output=True, text=True)


def errors_of_clangd(opened, file):
    log = run(opened, "clangd", f"--check={file}", "--check-lines=1").stderr
    assert "All checks completed" in log
    return re.findall(r"^E\[.*?\] \[(.*)$", log, re.MULTILINE)


def setting(opened, file, kind, key, name):
    text = (opened.root / ".vscode" / file).read_text()
    for variable, value in [
        ("workspaceFolder", opened.root),
        ("fileDirnameBasename", "01-scan"),
        ("input:kata", "scan"),
    ]:
        text = text.replace(f"${{{variable}}}", str(value))
    return next(one for one in json.loads(text)[kind] if one[key] == name)


def run_task(opened, label):
    task = setting(opened, "tasks.json", "tasks", "label", label)
    if "dependsOn" in task:
        before = run_task(opened, task["dependsOn"])
        assert before.returncode == 0, before.stdout + before.stderr
    is_kata = task["command"].endswith("/kata")
    return run(opened, opened.program if is_kata else task["command"], *task["args"])


def problems_of(opened, label):
    """As VS Code reads them: the patterns must match lines that follow each other."""
    place, message = setting(opened, "tasks.json", "tasks", "label", label)["problemMatcher"][
        "pattern"
    ]
    lines = run_task(opened, label).stdout.splitlines()
    return [
        (at[place["file"]], int(at[place["line"]]))
        for first, second in zip(lines, lines[1:], strict=False)
        if (at := re.search(place["regexp"], first)) and re.search(message["regexp"], second)
    ]


def test_clangd_finds_no_error_in_any_style_without_a_build(opened):
    shutil.copy(ROOT / "tests/styles/with_header.h", opened.folder("scan"))
    errors = {}
    for file in [*STYLES, opened.folder("properties") / "reference.cpp"]:
        opened.write(SOLUTION, file.read_bytes())
        errors[file.name] = errors_of_clangd(opened, SOLUTION)
    assert errors == {name: [] for name in errors}


def test_clangd_takes_a_c_file_for_c(opened):
    opened.write("mine.c", "#include <stdlib.h>\nvoid main() { int* new = malloc(8); free(new); }")
    assert errors_of_clangd(opened, "mine.c") == []


def test_clangd_still_finds_a_real_error(opened):
    opened.write(SOLUTION, starting_with("colunm = 0;"))
    (error,) = errors_of_clangd(opened, SOLUTION)
    assert "colunm" in error


@pytest.mark.parametrize(
    ("label", "slip"),
    [
        ("kata: check", "colunm = 0;"),
        ("kata: check", "vector<int>(1)[1] = 0;"),
        ("kata: why", "return {};"),
    ],
)
def test_a_task_gives_the_editor_the_faulty_line(opened, label, slip):
    text = starting_with(slip)
    opened.write(SOLUTION, text)
    assert (SOLUTION, text[: text.index(slip)].count("\n") + 1) in problems_of(opened, label)


def test_the_run_task_shows_the_answer(opened):
    opened.write(SOLUTION, JUDGE_SITE_SCAN)
    result = run_task(opened, "kata: run")
    assert result.returncode == 0 and ".Q.." in result.stdout


def test_every_kata_has_its_presets(opened):
    katas = {path.parent.name[3:] for path in opened.root.glob("katas/*/kata.toml")}
    for lister in [["cmake", "--build"], ["ctest"]]:
        assert katas <= set(re.findall(r'"(.*)"', run(opened, *lister, "--list-presets").stdout))


@builds_with_cmake
def test_a_preset_builds_one_kata_and_the_debugger_stops_in_its_file(opened, compile_once):
    opened.write(SOLUTION, JUDGE_SITE_SCAN)
    run(opened, "cmake", "--preset", "practice", compile_once).check_returncode()
    graded = run_task(opened, "ctest: grade one kata")
    assert "0 tests failed out of 1" in graded.stdout
    built = opened.root / "build/practice"
    assert [path.name for path in built.glob("lib*_code.so")] == ["libscan_solution_code.so"]

    launch = setting(opened, "launch.json", "configurations", "name", "Debug one kata")
    line = JUDGE_SITE_SCAN[: JUDGE_SITE_SCAN.index("vector<int> q(n);")].count("\n") + 1
    steps = ["set breakpoint pending on", f"break '{opened.root / SOLUTION}':{line}", "run", "p n"]
    options = [f"--eval-command={step}" for step in steps]
    debugged = run(opened, "gdb", "-batch", *options, "--args", launch["program"], *launch["args"])
    assert re.search(rf"solution.cpp:{line}\n.*\$1 = \d", debugged.stdout, re.DOTALL), debugged
