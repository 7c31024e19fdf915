"""When ./kata builds, tried on a project that takes no time to build; and what git checks out."""

import os
import shutil
import subprocess
import time

import pytest
from conftest import ROOT

PROJECT = """
cmake_minimum_required(VERSION 3.22)
project(Tiny NONE)
foreach(program kata-quick kata kata-class)
  add_custom_command(OUTPUT ${program}.half COMMAND touch ${program}.half)
  add_custom_command(OUTPUT ${program}.built DEPENDS ${program}.half src/program VERBATIM
                     COMMAND install -D "${PROJECT_SOURCE_DIR}/src/program" bin/${program}
                     COMMAND touch ${program}.built)
  add_custom_target(${program} DEPENDS ${program}.built)
endforeach()
add_custom_target(kata-quick-with-kit)
add_dependencies(kata-quick-with-kit kata-quick)
add_custom_target(kata-with-class-tools)
add_dependencies(kata-with-class-tools kata kata-class)
"""
TOMORROW = time.time() + 24 * 3600


def write_script(path, line):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{line}\n")
    path.chmod(0o755)


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "course [2026]"
    for folder in ("cmake", "properties", "reference", "src", "tests/suites"):
        (root / folder).mkdir(parents=True)
    (root / "CMakeLists.txt").write_text(PROJECT)
    write_script(root / "src/program", "echo first")
    write_script(root / "tools/install-packages", "true")
    shutil.copy(ROOT / "kata", root)
    return root


def launch(checkout, command, generator):
    env = os.environ | {"CMAKE_GENERATOR": generator}
    result = subprocess.run([checkout / "kata", command], env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_files_dated_in_the_future_are_built_once_and_an_edit_again(checkout, generator):
    for path in checkout.rglob("*"):
        os.utime(path, (TOMORROW, TOMORROW))
    assert "Building" in launch(checkout, "check", generator).stderr
    again = launch(checkout, "check", generator)
    assert (again.stdout, again.stderr) == ("first\n", "")
    write_script(checkout / "src/program", "echo second")
    assert launch(checkout, "check", generator).stdout == "second\n"


def test_the_class_tools_count_to_a_hundred_once(checkout):
    assert launch(checkout, "grade", "Unix Makefiles").stderr.count("100%") == 1


@pytest.mark.parametrize("system", ["darwin24", "msys"])
def test_another_system_is_told_in_one_line_what_works_there(checkout, system):
    result = subprocess.run(
        [checkout / "kata", "check"],
        env=os.environ | {"OSTYPE": system},
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stdout) == (3, "")
    (line,) = result.stderr.splitlines()
    assert "cmake --build --preset scan" in line
    assert not (checkout / "build").exists()


@pytest.mark.parametrize("options", [[], ["--handout"]], ids=["workspace", "handout"])
def test_git_for_windows_changes_no_line_end(workspace, options):
    def git(*arguments):
        settings = ["core.autocrlf=true", "user.name=Test", "user.email=test@example.invalid"]
        flags = [word for setting in settings for word in ("-c", setting)]
        subprocess.run(["git", *flags, *arguments], cwd=workspace.root, check=True)

    assert workspace.run("init", "made", *options).returncode == 0
    workspace.write("made/on purpose.csv", "a\r\nb\r\n")
    git("-C", "made", "init", "-q")
    git("-C", "made", "add", "-A")
    git("-C", "made", "commit", "-qm", "First")
    git("clone", "-q", "made", "clone")
    assert (workspace.root / "clone/kata").read_bytes() == (ROOT / "kata").read_bytes()
    stored = subprocess.check_output(
        ["git", "show", "HEAD:on purpose.csv"], cwd=workspace.root / "clone"
    )
    assert stored == b"a\r\nb\r\n"
