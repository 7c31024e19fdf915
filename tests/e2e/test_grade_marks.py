"""One small class, graded for real once; then its outputs, and regrading from what was stored."""

import json
import os
import re
import shutil
import signal
import subprocess
import time
from html.parser import HTMLParser
from xml.etree import ElementTree

import pexpect
import pytest
from conftest import BUILD, ROOT, Workspace

from classroom import BITMASK, COUNT, PDF, SCAN, STUB, Grading, write_all

MARKUP = "<img src=x onerror=alert(1)>"
ENTRY = "std::vector<std::vector<std::string>> solveNQueens(int n)"
QUIET = '__attribute__((no_sanitize("address"))) int helper() { return 1; }\n'
NOISY = f'// </pre>{MARKUP}\n{ENTRY} {{ printf("\\033[2J]]>{MARKUP}\\xff"); return {{}}; }}'
ON_TIME, LATE = "2026-03-02-23-00-00", "2026-03-04-00-30-00"
CLASS = {
    f"HW_ada_attempt_{ON_TIME}_queens.cpp": '#include "quiet.hpp"\n' + BITMASK,
    f"HW_ada_attempt_{ON_TIME}_quiet.hpp": QUIET,
    f"HW_bo_attempt_{LATE}_queens.cpp": SCAN,
    f"HW_cy_attempt_{ON_TIME}_queens.cpp": STUB,
    f"HW_di_attempt_{ON_TIME}_queens.cpp": (ROOT / "tests/planted/scan/rooks.cpp").read_text(),
    f"HW_eve_attempt_{ON_TIME}.txt": f"Name: =1+1 \x1b[2J{MARKUP} (eve)\n",
    f"HW_eve_attempt_{ON_TIME}_{MARKUP}.cpp": NOISY,
    f"HW_fay_attempt_{ON_TIME}_essay.pdf": PDF,
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("class") / "work space")
    write_all(workspace, "in", CLASS)
    return workspace, Grading(workspace, "in", "--kata", "bitmask", "--jobs", "2")


@pytest.fixture
def regrade(graded, workspace):
    """Grades a copy of that class again."""
    for folder in ["in", "out"]:
        shutil.copytree(graded[0].root / folder, workspace.root / folder)
    return lambda *options, **how: Grading(workspace, "in", "--kata", "bitmask", *options, **how)


def outputs(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and ".kata" not in path.parts)
    # Only a run that follows another has this section.
    changes = re.compile(rb'<section id="changes">.*?</section>', re.DOTALL)
    return {path.relative_to(folder): changes.sub(b"", path.read_bytes()) for path in files}


def test_the_verdicts_are_those_of_kata_check(graded):
    workspace, grading = graded
    assert {id: score for id, score in grading.scores.items() if id != "di"} == {
        "ada": 100,
        "bo": 70,
        "cy": 0,
        "eve": 0,
        "fay": None,
    }
    own = workspace.check("bitmask", f"in/HW_di_attempt_{ON_TIME}_queens.cpp")
    theirs = grading.students["di"]["katas"][0]
    assert all(own[field] == theirs[field] for field in ["verdict", "checks", "mistake"])
    assert grading.results["confinement"] == "landlock+seccomp"
    assert "quiet.hpp tries to turn the sanitizers off" in grading.look("ada")
    assert grading.look("bo") == ""


def test_feedback_has_the_board_and_the_mistake_and_nobody_else(graded):
    workspace, grading = graded
    text = (grading.out / "feedback/di.txt").read_text()
    assert "likely" in text and "Q" in text
    assert not any(other in text for other in ["ada", "eve", "fay", str(workspace.root)])


def test_students_text_stays_text(graded):
    _, grading = graded
    tags = set()
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.add(tag)
    page = (grading.out / "index.html").read_text()
    parser.feed(page)
    assert "&lt;img" in page and not tags & {"img", "script", "link"}

    suites = ElementTree.parse(grading.out / "junit.xml").getroot()
    failing = {suite.get("name") for suite in suites if suite.findall("*/failure")}
    assert failing == {"bo", "cy", "di", "eve"}
    assert [row["name"][:5] for row in grading.rows() if row["id"] == "eve"] == ["'=1+1"]
    assert all(b"\x1b" not in content for content in outputs(grading.out).values())
    assert "\x1b" not in grading.run.stdout


def test_the_page_works_in_chromium(graded, tmp_path):
    browser = shutil.which("chromium")
    if browser is None:
        pytest.skip("Chromium is not installed")
    options = ["--headless", "--disable-gpu", "--disable-background-networking", "--dump-dom"]
    options += [f"--user-data-dir={tmp_path}"] + ["--no-sandbox"] * (os.geteuid() == 0)
    address = (graded[1].out / "index.html").as_uri() + "#student-1"
    page = subprocess.check_output([browser, *options, address], text=True, timeout=120)
    assert page.count("<details") == 6
    assert page.count("<details open") == 1  # A link under "Needs a look" opens that student.
    assert "<img" not in page


def test_the_written_rubric_is_the_default(graded, regrade, workspace):
    assert workspace.run("rubric", "--kata", "3", "--out", "rubric.toml").returncode == 0
    assert workspace.run("rubric", "--out", "rubric.toml").returncode == 2
    assert outputs(regrade("--rubric", "rubric.toml").out) == outputs(graded[1].out)


def test_points_lateness_and_overrides_regrade_without_compiling(regrade, workspace):
    late = "[late]\ndue = 2026-03-02T23:59:59-05:00\n"
    workspace.write(
        "r.toml", f"format = 2\n[katas.bitmask]\npoints = 10\n[parts]\ntechnique = 70\n{late}"
    )
    grading = regrade("--rubric", "r.toml")
    assert "Checked now: 0." in grading.run.stdout
    assert (grading.scores["ada"], grading.scores["bo"]) == (10, 4)  # Half, less two days.

    workspace.write(
        "out/overrides.toml",
        '[[override]]\nstudent = "bo"\ndays_late = 0\nreason = "Ill"\n'
        '[[override]]\nstudent = "fay"\nscore = 6.5\nreason = "Worked with ada"\n',
    )
    grading = regrade("--rubric", "r.toml")
    assert "Checked now: 0." in grading.run.stdout
    assert (grading.scores["bo"], grading.scores["fay"], grading.look("fay")) == (5, 6.5, "")
    assert "ada" not in (grading.out / "feedback/fay.txt").read_text()

    workspace.write("r.toml", "format = 2\npartial_credit = false")
    grading = regrade("--rubric", "r.toml")
    assert (grading.scores["ada"], grading.scores["bo"], grading.scores["fay"]) == (100, 0, 6.5)


def test_an_override_picks_among_files_and_the_rubric_reaches_the_judge(workspace):
    write_all(workspace, "in", {"ada/a.cpp": SCAN, "ada/b.cpp": BITMASK})
    workspace.write("r.toml", "[katas.scan]\nexact_technique = true")
    workspace.write("o.toml", '[[override]]\nstudent = "ada"\nfile = "b.cpp"\nreason = "Asked"')
    grading = Grading(workspace, "in", "--rubric", "r.toml", "--overrides", "o.toml")
    assert (grading.files["ada"], grading.verdict("ada")) == (["b.cpp"], "wrong-technique")


def test_files_that_canvas_renamed_go_to_the_katas_whose_technique_they_use(workspace):
    workspace.write("r.toml", "[katas.scan]\n[katas.bitmask]\n[katas.count]\n")
    sources = {"solution.cpp": BITMASK, "solution-1.cpp": COUNT, "solution-2.cpp": SCAN}
    write_all(workspace, "in", {f"ada_1001_5001_{name}": text for name, text in sources.items()})
    grading = Grading(workspace, "in", "--rubric", "r.toml")
    assert grading.files == {"1001": ["solution-2.cpp", "solution.cpp", "solution-1.cpp"]}
    assert grading.scores == {"1001": 300}
    assert "solution.cpp is graded as bitmask, going by its measured" in grading.look("1001")


def stand_in_for_the_judge(graded, workspace, passing):
    """It passes the files whose turns are in `passing`, such as "1|5", and no other."""
    passed = graded[1].students["ada"]["katas"][0]
    workspace.write("passed", json.dumps(passed))
    workspace.write("crash", json.dumps(passed | {"verdict": "crash", "merit": None}))
    prefix = workspace.root / "prefix"
    shutil.copytree(BUILD / "libexec", prefix / "libexec")
    (prefix / "share").symlink_to(BUILD / "share")
    (prefix / "libexec/kata/kata-judge").write_text(
        f'#!/bin/sh\ncd "{workspace.root}"\necho >>turns\n'
        f"case $(wc -l <turns) in {passing}) cat passed ;; *) cat crash ;; esac\n"
    )
    workspace.program = prefix / "libexec/kata/kata-class"


def test_doubtful_verdicts_share_one_later_control(graded, workspace):
    write_all(workspace, "in", {f"{name}.cpp": BITMASK for name in ["ada", "bo", "cy"]})
    stand_in_for_the_judge(graded, workspace, passing="1|5")
    grading = Grading(workspace, "in", "--kata", "bitmask", "--jobs", "1")
    assert grading.scores == {"ada": 0, "bo": 0, "cy": 0}
    assert (workspace.root / "turns").read_text() == "\n" * 5
    assert len(list((grading.out / ".kata/reports").iterdir())) == 3


def test_a_machine_that_turns_bad_after_the_control_gives_nobody_a_zero(graded, workspace):
    write_all(workspace, "in", {"ada.cpp": BITMASK})
    stand_in_for_the_judge(graded, workspace, passing="1")
    grading = Grading(workspace, "in", "--kata", "bitmask", status=3)
    assert (grading.scores, grading.verdict("ada")) == ({"ada": None}, "grader-error")
    assert "got the verdict crash" in grading.look("ada")
    assert not list((grading.out / ".kata/reports").iterdir())


def test_a_failed_control_leaves_blanks(regrade):
    grading = regrade(env={"KATA_CXX": "false"}, status=3)
    assert "known to be right" in grading.run.stdout
    assert set(grading.scores.values()) == {None}
    assert {row["score"] for row in grading.rows()} == {""}
    assert regrade().scores["ada"] == 100


def test_a_killed_run_resumes_to_the_same_bytes_at_other_jobs(graded, workspace):
    write_all(workspace, "in", CLASS)
    arguments = ["grade", "in", "--out", "out", "--kata", "bitmask", "--jobs", "1"]
    run = pexpect.spawn(
        str(workspace.program), arguments, cwd=workspace.root, env=workspace.env | {"TERM": "xterm"}
    )
    while run.isalive() and not list(workspace.root.glob("out/.kata/reports/*.json")):
        time.sleep(0.02)
    run.kill(signal.SIGKILL)
    run.wait()
    assert not (workspace.root / "out/results.json").exists()
    time.sleep(0.2)  # The judge notices that we are gone.

    resumed = Grading(workspace, "in", "--kata", "bitmask", "--jobs", "1")
    assert "Checked now: 5." not in resumed.run.stdout
    assert outputs(resumed.out) == outputs(graded[1].out)


def test_a_disk_that_takes_no_more_leaves_whole_files(graded, regrade, workspace):
    limited = ["sh", "-c", 'trap "" XFSZ; ulimit -f 16; exec "$@"', "sh", workspace.program]
    arguments = ["grade", "in", "--out", "out", "--kata", "bitmask"]
    run = subprocess.run(
        limited + arguments, cwd=workspace.root, env=workspace.env, capture_output=True, text=True
    )
    assert (run.returncode, "cannot write" in run.stderr) == (3, True)
    whole = outputs(graded[1].out)
    assert outputs(workspace.root / "out").items() < whole.items()
    assert outputs(regrade().out) == whole


def test_somebody_elses_files_are_not_replaced(workspace):
    write_all(workspace, "in", {"ada.cpp": SCAN})
    mine = workspace.write("out/grades.csv", "mine")
    result = workspace.run("grade", "in", "--out", "out")
    assert (result.returncode, mine.read_text()) == (2, "mine")
