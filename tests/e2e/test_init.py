"""kata init, and what a handout must not give away. .ci/portable builds one as a student would."""

import json
import os
import re
import shutil
import subprocess

import pytest
from conftest import ROOT, Workspace, builds_with_cmake
from giveaways import (
    assert_has_every_hint_but_the_last,
    assert_holds_no_part_of_any_solver,
    files_in,
)


def made(workspace, name, *options):
    result = workspace.run("init", name, *options)
    assert result.returncode == 0, result.stderr
    return workspace.root / name


@pytest.fixture(scope="module")
def handout(tmp_path_factory):
    instructor = Workspace(tmp_path_factory.mktemp("instructor") / "course")
    for name in ("solution.cpp", "attempt.cpp"):
        shutil.copy(ROOT / "katas/01-scan/reference.cpp", instructor.folder("scan") / name)
    return made(instructor, "hand out", "--handout")


def test_a_workspace_has_the_references_and_nobodys_work(workspace):
    workspace.write("katas/01-scan/solution.cpp", "// mine")
    workspace.root = made(workspace, "new/fresh one")
    assert not list(workspace.root.glob("katas/*/solution.cpp"))
    assert not [p for p in workspace.root.rglob("*") if p.name in ("build", "__pycache__", ".git")]
    assert os.access(workspace.root / "kata", os.X_OK)
    assert workspace.check("bitmask", "--reference")["verdict"] == "passed"
    assert workspace.run("start", "scan").returncode == 0
    assert (workspace.root / "katas/01-scan/solution.cpp").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["katas"], "is not empty"),
        (["katas/README.md"], "is a file"),
        (["katas/README.md/below"], "cannot make the folder"),
        ([""], "cannot make the folder"),
        (["new", "--handout", "--kata", "scan,rooks"], "there is no kata 'rooks'"),
        (["new", "--kata", ","], "takes a list"),
    ],
)
def test_a_bad_request_changes_nothing(workspace, arguments, cause):
    before = files_in(workspace.root)
    result = workspace.run("init", *arguments)
    assert result.returncode == 2 and cause in result.stderr
    assert files_in(workspace.root) == before and not (workspace.root / "new").exists()


def test_a_handout_has_the_chosen_katas_and_git_tracks_their_solutions(workspace):
    subprocess.run(["git", "init", "-q", workspace.root / "starter"], check=True)
    starter = made(workspace, "starter", "--handout", "--kata", "count, 2")
    subprocess.run(["git", "add", "-A"], cwd=starter, check=True)
    tracked = subprocess.check_output(["git", "ls-files", "katas"], cwd=starter, text=True)
    assert set(tracked.split()) == {"katas/README.md", "katas/pattern.md"} | {
        f"katas/{folder}/{name}"
        for folder in ("02-sets", "05-count")
        for name in ("README.md", "kata.toml", "solution.cpp", "stub.cpp")
    }
    for page in starter.rglob("*.md"):
        for target in re.findall(r"\]\(([^):#]+)[#)]", page.read_text()):
            assert (page.parent / target).exists(), f"{page} links to {target}"


def test_a_handout_gives_nothing_away(handout):
    assert_holds_no_part_of_any_solver(handout)
    assert_has_every_hint_but_the_last(handout)


@pytest.mark.parametrize(
    "command",
    ["check sets --reference", "solution sets", "replay sets --reference --text", "bench"],
)
def test_a_command_that_needs_a_reference_says_that_it_is_withheld(workspace, command):
    workspace.root = made(workspace, "starter", "--handout")
    result = workspace.run(*command.split())
    assert result.returncode == 2 and "withheld" in result.stderr


def test_a_handout_can_withhold_the_fix(workspace):
    handout = made(workspace, "starter", "--handout", "--withhold-fix", "--kata", "scan")
    # As the handout's own build would be: our programs, with the handout for their data.
    prefix = workspace.root / "prefix"
    for folder in ("bin", "libexec"):
        shutil.copytree(workspace.program.parents[1] / folder, prefix / folder)
    (prefix / "share").mkdir()
    (prefix / "share/kata").symlink_to(handout)
    workspace.root, workspace.program = handout, prefix / "bin/kata"
    shutil.copy(ROOT / "tests/planted/scan/abs_left_out.cpp", handout / "mine.cpp")
    refused = workspace.run("why", "scan", "mine.cpp", "--fix")
    assert refused.returncode == 2 and "withheld" in refused.stderr
    report = json.loads(workspace.run("why", "scan", "mine.cpp", "--json").stdout)
    assert (report["suspect"]["evidence"], report["fix"]) == ("fix", None)


def test_the_stored_tree_and_boards_are_the_computed_ones(handout, tmp_path):
    main = tmp_path / "main.cpp"
    main.write_text("""
        #include <iostream>
        #include "nqueens/oracle.hpp"
        #include "nqueens/search_tree.hpp"
        int main() {
          for (int n = -1; n <= nqueens::kLargestOracleSize; ++n) {
            for (const auto& board : nqueens::all_solutions(n))
              for (const auto& row : board) std::cout << row << '\\n';
            nqueens::walk_search_tree(n, [](const nqueens::Placement& node) {
              for (const int column : node) std::cout << column;
              std::cout << '\\n';
              return node.size() % 2 == 1 || node.empty() || node.back() != 2;
            });
          }
        }""")

    def output_with(reference):
        """Every source of the folder is joined into one file, which compiles soonest."""
        sources = [path for path in reference.glob("*.cpp") if not path.stem.endswith("_test")]
        joined = [word for source in sources for word in ("-include", source)]
        command = ["c++", "-std=c++20", f"-I{reference}/include", *joined, main]
        subprocess.run([*command, "-o", tmp_path / "walk"], check=True)
        return subprocess.check_output(tmp_path / "walk")

    assert (handout / "reference/stored_tree.cpp").exists()
    assert output_with(handout / "reference") == output_with(ROOT / "reference")


@builds_with_cmake
def test_plain_cmake_grades_a_handout(workspace, compile_once):
    starter = made(workspace, "starter", "--handout", "--kata", "sets,mirror")
    shutil.copy(ROOT / "katas/02-sets/reference.cpp", starter / "katas/02-sets/solution.cpp")
    shutil.copy(
        ROOT / "tests/planted/mirror/middle_gets_twins.cpp",
        starter / "katas/04-mirror/solution.cpp",
    )
    for options in (
        ["--preset", "practice", compile_once],
        ["--build", "--preset", "practice", "-j2"],
    ):
        subprocess.run(["cmake", *options], cwd=starter, check=True)
    tested = subprocess.run(
        ["ctest", "--preset", "practice"], cwd=starter, capture_output=True, text=True, check=False
    )
    assert re.search(r"sets_solution \.+ +Passed", tested.stdout), tested.stdout
    assert re.search(r"mirror_solution \.+\*+Failed", tested.stdout)
