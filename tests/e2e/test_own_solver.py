"""examples/own-solver, by find_package and by FetchContent."""

import re
import shutil
import subprocess

from conftest import BUILD, ROOT, builds_with_cmake

pytestmark = builds_with_cmake

# The libraries of the kata command, which a programmer need not have.
WITHOUT_OTHERS = [
    f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON"
    for name in ("CLI11", "fmt", "nlohmann_json", "tomlplusplus", "Iconv")
] + ["--no-warn-unused-cli"]


def built_and_tested(project):
    subprocess.run(["cmake", "--build", project / "build", "-j2"], check=True)
    program = project / "build/solver_test"
    return subprocess.run([program], capture_output=True, text=True, check=False)


def passing_example(folder, *options):
    project = shutil.copytree(ROOT / "examples/own-solver", folder / "own solver")
    subprocess.run(
        ["cmake", "-S", project, "-B", project / "build", *options, *WITHOUT_OTHERS], check=True
    )
    result = built_and_tested(project)
    assert result.returncode == 0, result.stdout
    for test in ("Solve.ExactSet", "SolveProperty.MirrorClosure", "OwnProperty.AnyStart"):
        assert f"OK ] {test}" in result.stdout
    libraries = {path.stem for path in project.glob("build/_deps/*-build/**/*.a")}
    assert libraries == {"libnqueens_reference", "libnqueens_generators", "libnqueens_main"}
    return project


def test_find_package_passes_a_right_solver_and_fails_a_wrong_one(tmp_path, compile_once):
    subprocess.run(["cmake", "--install", BUILD, "--prefix", tmp_path / "prefix"], check=True)
    project = passing_example(tmp_path, compile_once, f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix")

    solver = project / "solver.cpp"
    solver.write_text(solver.read_text().replace("std::abs(queen - column)", "queen - column"))
    result = built_and_tested(project)
    assert result.returncode == 1
    for test in ("SolveProperty.NoAttacks", "OwnProperty.AnyStart"):
        assert f"FAILED  ] {test}" in result.stdout

    shutil.copy(ROOT / "examples/own-solver/solver.cpp", solver)
    page = (ROOT / "docs/self-checks.md").read_text()
    snippets = re.findall(r"^```cpp\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    (project / "solver_test.cpp").write_text("\n".join(['#include "solver.hpp"', *snippets]))
    result = built_and_tested(project)
    assert result.returncode == 0, result.stdout
    assert "OK ] OwnProperty.FindsAnySolution" in result.stdout
    assert "linked with -fsanitize=address" in result.stdout


OWN_MAIN = """
#include <gtest/gtest.h>
#include <nqueens/counter.hpp>
#include <nqueens/subject.hpp>
#include <nqueens/suites.hpp>
nqueens::Subject nqueens::subject() { return {.count = [](int n) { return count_solutions(n); }}; }
int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  nqueens::select_suites();
  return RUN_ALL_TESTS();
}
"""


def test_fetch_content_also_serves_the_counter_and_a_main_of_ones_own(
    workspace, tmp_path, compile_once
):
    # A repository of the files as they are now, committed or not.
    workspace.run("init", tmp_path / "origin").check_returncode()
    git = [
        "git",
        "-C",
        tmp_path / "origin",
        "-c",
        "user.name=T",
        "-c",
        "user.email=t@example.invalid",
    ]
    for step in (["init", "-qb", "main"], ["add", "-A"], ["commit", "-qm", "All"]):
        subprocess.run([*git, *step], check=True)
    project = passing_example(tmp_path, compile_once, f"-DKATA_GIT_URL=file://{tmp_path}/origin")

    (project / "solver_test.cpp").write_text(OWN_MAIN)
    lists = project / "CMakeLists.txt"
    lists.write_text(lists.read_text().replace("nqueens::main", "nqueens::suites nqueens::counter"))
    result = built_and_tested(project)
    assert result.returncode == 0 and "OK ] CountProperty.KnownCounts" in result.stdout
