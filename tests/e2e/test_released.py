"""What release 1.0 stored still opens whole, and what it printed still has its shape."""

import csv
import json
import shutil

import pytest
from conftest import ROOT

from learner import progress, progress_file, reference, standings

RELEASED = ROOT / "tests/released/1.0"


def unpack(name, destination):
    shutil.copytree(RELEASED / name, destination, dirs_exist_ok=True)
    for folder in list(destination.rglob("dot-kata")):
        folder.rename(folder.with_name(".kata"))


def stored(name):
    return json.loads((RELEASED / name).read_text())


def fields_of(value, path=""):
    """Each field's path, with the kind of its value."""
    if isinstance(value, dict):
        return {f for key, part in value.items() for f in fields_of(part, f"{path}.{key}")}
    if isinstance(value, list):
        return {field for part in value for field in fields_of(part, f"{path}[]")}
    return {(path, "number" if type(value) in (int, float) else type(value).__name__)}


def is_within(old, new):
    """Does `new` hold every value of `old`, whatever it adds?"""
    if isinstance(old, dict):
        return all(key in new and is_within(old[key], new[key]) for key in old)
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


@pytest.fixture
def learner(workspace):
    shutil.rmtree(workspace.root / "katas")
    unpack("workspace", workspace.root)
    return workspace


def test_passes_cards_and_the_interview_outlast_a_save(learner):
    before = progress(learner)
    assert standings(learner) == {
        "scan": "passed",
        "sets": "failing",
        "bitmask": "started",
        "distinct": "not started",
        "columns": "passed",
    }
    assert learner.check("columns")["verdict"] == "passed"
    assert is_within(before | {"current": "columns"}, progress(learner))


def test_the_interview_resumes_and_the_backup_comes_back(learner):
    resumed = learner.run("interview").stdout
    assert "Resuming" in resumed and "You used sets" in resumed and "Cross-question" in resumed
    learner.run("reset", "bitmask", "--undo").check_returncode()
    backup = RELEASED / "workspace/dot-kata/backups/bitmask/1.cpp"
    assert (learner.folder("bitmask") / "solution.cpp").read_bytes() == backup.read_bytes()


def test_a_kata_of_ones_own_keeps_its_rule_and_hints(learner):
    scan = learner.write("scan.cpp", reference("scan"))
    assert learner.check("columns", scan)["verdict"] == "wrong-technique"
    assert "the part of the row" in learner.run("hint", "columns").stdout


def test_progress_with_missing_and_unknown_fields_is_not_damaged(learner):
    saved = progress(learner) | {"streak": 3}
    del saved["interview"]["rounds"][0]["mistakes"], saved["cards"], saved["current"]
    saved["katas"]["scan"] = {"passed": saved["katas"]["scan"]["passed"], "best_time": [1]}
    progress_file(learner).write_text(json.dumps(saved))
    assert standings(learner)["scan"] == "passed"
    assert "Resuming" in learner.run("interview").stdout
    assert not list(learner.root.glob(".kata/*damaged*"))


def test_a_graded_folder_grades_again_to_the_same_marks(workspace):
    unpack("class", workspace.root)
    arguments = ["--out", "graded", "--rubric", "rubric.toml", "--roster", "gradebook.csv"]
    workspace.run("grade", "download", *arguments).check_returncode()
    old, new = RELEASED / "class/graded", workspace.root / "graded"
    for name in ["upload/gradebook.csv", "overrides.toml"]:
        assert (new / name).read_bytes() == (old / name).read_bytes()

    def rows(folder):
        lines = (folder / "grades.csv").read_text(encoding="utf-8-sig").splitlines()
        return [row | {"needs_a_look": ""} for row in csv.DictReader(lines)]

    assert is_within(rows(old), rows(new))
    results = json.loads((new / "results.json").read_text())
    assert fields_of(stored("class/graded/results.json")) <= fields_of(results)


@pytest.mark.parametrize(("name", "kata"), [("check_passed", "scan"), ("check_wrong", "sets")])
def test_a_report_keeps_its_fields_and_checks(learner, name, kata):
    old, new = stored(f"printed/{name}.json"), learner.check(kata)
    assert fields_of(old) <= fields_of(new)
    for field in ["format", "kata", "seed", "verdict", "score", "source_fingerprint"]:
        assert new[field] == old[field]
    assert {check["id"] for check in old["checks"]} <= {check["id"] for check in new["checks"]}


@pytest.mark.parametrize(
    ("name", "arguments"), [("replay", ["sets", "--reference"]), ("replay_own", ["scan"])]
)
def test_a_replay_keeps_its_fields(workspace, name, arguments):
    shutil.copy(RELEASED / "workspace/katas/01-scan/solution.cpp", workspace.folder("scan"))
    replay = json.loads(workspace.run("replay", *arguments, "-n", 2, "--json").stdout)
    assert fields_of(stored(f"printed/{name}.json")) <= fields_of(replay)


def test_every_command_keeps_its_flags(workspace):
    for command, flags in stored("printed/flags.json").items():
        result = workspace.run(command, "--help")
        assert result.returncode == 0, command
        assert set(flags) <= set(result.stdout.replace(",", " ").split()), command
