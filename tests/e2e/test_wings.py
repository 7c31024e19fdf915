"""The linter of the wings fails what it should."""

import subprocess

import pytest
from conftest import ROOT


@pytest.mark.parametrize(
    ("wing", "line", "words"),
    [
        ("learner", '#include "text/text.hpp"', ""),
        ("base", '#include "quiz/deck.hpp"', "base may not use learner"),
        ("classroom", "#include <quiz/deck.hpp>", "classroom may not use learner"),
        ("base", '#include "../../learner/quiz/deck.hpp"', "may not use such a path"),
        ("learner", "int main() {}", "belongs in programs"),
        ("learner", "#include <sys/stat.h>", "belong in base/system"),
    ],
)
def test_an_include_may_only_point_down(workspace, wing, line, words):
    workspace.write("src/base/text/text.hpp", "")
    workspace.write("src/learner/quiz/deck.hpp", "")
    workspace.write(f"src/{wing}/new/new.cpp", line)
    command = [ROOT / "tools/check_wings.py", workspace.root / "src"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == bool(words) and words in result.stderr
