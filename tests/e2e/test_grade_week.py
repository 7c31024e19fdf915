"""After the marks: feedback in each platform's shape, points by hand, overrides and regrades."""

import csv
import html
import io
import shutil
import zipfile

import openpyxl
import pytest
from conftest import Workspace

from classroom import SCAN, STUB, Grading, write_all, zipped

pytestmark = pytest.mark.xdist_group("week")

WORKSHEET = (
    "Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission),Feedback comments\n"
    "Participant 1,Ada,Submitted for grading,,100.00,2 March 2026 2:05 PM,<p>See me</p>\n"
    "Participant 2,Bo,Submitted for grading,,100.00,5 March 2026 2:05 PM,\n"
)
MOODLE = {"Ada_1_assignsubmission_file/q.cpp": SCAN, "Bo_2_assignsubmission_file/q.cpp": STUB}
LATE = "format = 2\n[late]\ndue = 2026-03-02T23:59:59-05:00\npercent_per_day = 10\n"


@pytest.fixture(scope="module")
def stored_reports(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("week") / "work space")
    write_all(workspace, "in", {"a.cpp": SCAN, "b.cpp": STUB})
    return Grading(workspace, "in", "--kata", "scan").out / ".kata/reports"


@pytest.fixture
def grade(workspace, stored_reports):
    """Grades a download in which each file is SCAN or STUB, and so compiles nothing."""
    shutil.copytree(stored_reports, workspace.root / "out/.kata/reports")

    def run(files, *options):
        workspace.write("in.zip", zipped(files))
        return Grading(workspace, "in.zip", "--kata", "scan", *options)

    return run


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def rows_of(path):
    return list(csv.DictReader(io.StringIO(path.read_text(encoding="utf-8-sig"))))


def override(workspace, *entries):
    text = "".join(f'[[override]]\n{entry}\nreason = "Private"\n' for entry in entries)
    workspace.write("out/overrides.toml", text)


def test_moodle_gets_a_zip_and_comments_that_keep_the_instructors_own(workspace, grade):
    workspace.write("sheet.csv", WORKSHEET)
    override(workspace, 'student = 1\nadjust = -5\ncomment = "Use <vector> & less"')
    out = grade(MOODLE, "--roster", "sheet.csv").out
    files = unzipped(out / "upload/feedback.zip")
    assert list(files) == [f"{s}_assignsubmission_file_feedback.txt" for s in ["Ada_1", "Bo_2"]]
    assert files["Ada_1_assignsubmission_file_feedback.txt"] == (out / "feedback/1.txt").read_text()
    ada = rows_of(out / "upload/sheet.csv")[0]
    assert ada["Grade"] == "95" and "Private" not in ada["Feedback comments"]
    assert "<p>See me</p>" in ada["Feedback comments"]
    assert "Use <vector> & less" in html.unescape(ada["Feedback comments"])
    assert "<vector>" not in ada["Feedback comments"]

    shutil.copy(out / "upload/sheet.csv", workspace.root / "sheet.csv")
    grade(MOODLE, "--roster", "sheet.csv")
    assert rows_of(out / "upload/sheet.csv")[0] == ada


def test_canvas_gets_feedback_under_the_ids_of_the_user_and_the_attachment(grade):
    files = {"ada_1001_5001_q.cpp": SCAN, "bo_LATE_1002_5002_q.cpp": STUB}
    feedback = unzipped(grade(files).out / "upload/feedback.zip")
    assert list(feedback) == ["ada_1001_5001_feedback.txt", "bo_LATE_1002_5002_feedback.txt"]
    assert ["passed" in text.split() for text in feedback.values()] == [True, False]


def test_blackboard_gets_its_feedback_column(workspace, grade):
    workspace.write("sheet.csv", (
        "Last Name,First Name,Username,HW [Total Pts: 50 Score] |301,Grading Notes,Notes Format,"
        "Feedback to Learner,Feedback Format\nA,Ada,ada,Needs Grading,,,,\n"
    ))  # fmt: skip
    out = grade({"HW_ada_attempt_2026-03-02-23-00-00_q.cpp": SCAN}, "--roster", "sheet.csv").out
    row = rows_of(out / "upload/sheet.csv")[0]
    assert "It passes: all 100." in row["Feedback to Learner"] and row["Feedback Format"] == "HTML"


def test_code_in_moodles_online_text_is_graded(grade):
    lines = SCAN.replace("&", "&amp;").replace("<", "&lt;").replace(" ", "&nbsp;").splitlines()
    page = "<html><body>" + "".join(f"<p>{line}</p>" for line in lines) + "</body></html>"
    assert grade({"Ada_1_assignsubmission_onlinetext/onlinetext.html": page}).scores == {"1": 100}


@pytest.mark.parametrize(
    ("entry", "score"),
    [
        ("comment = 'Late'", 70),
        ("due = 2026-03-04", 90),
        ("slip_days = 3", 100),
        ("adjust = 50", 100),
        ("extra_credit = 50", 120),
    ],
)
def test_an_override_of_work_that_is_three_days_late(workspace, grade, entry, score):
    workspace.write("sheet.csv", WORKSHEET)
    workspace.write("r.toml", LATE)
    override(workspace, f"student = 2\n{entry}")
    files = dict.fromkeys(MOODLE, SCAN)
    grading = grade(files, "--roster", "sheet.csv", "--rubric", "r.toml")
    assert grading.scores == {"1": 100, "2": score}
    assert rows_of(grading.out / "upload/sheet.csv")[1]["Grade"] == str(min(score, 100))


def test_slip_days_are_spent_first_and_carried_forward(workspace, grade):
    workspace.write("sheet.csv", WORKSHEET)
    workspace.write("r.toml", LATE + "slip_days = 2\n")
    grading = grade(dict.fromkeys(MOODLE, SCAN), "--roster", "sheet.csv", "--rubric", "r.toml")
    assert [(row["score"], row["slip_days_left"]) for row in grading.rows()] == [
        ("100", "2"),
        ("90", "0"),
    ]


def test_a_corrected_file_is_graded_and_the_change_is_explained(workspace, grade):
    grade(MOODLE)
    workspace.write("out/corrected/bo.cpp", SCAN)
    override(workspace, 'student = 2\ncorrected_file = "corrected/bo.cpp"')
    grading = grade(MOODLE)
    [change] = grading.results["changes"]
    assert (change["id"], change["before"], change["after"]) == ("2", 0, 100)
    assert "corrected_file" in change["why"] and change["why"] in grading.run.stdout
    assert grade(MOODLE).results["changes"] == []
    assert [row["after"] for row in rows_of(grading.out / "changes.csv")] == ["100"]


def test_nobody_has_a_score_until_their_points_by_hand_are_given(workspace, grade):
    workspace.write("r.toml", "format = 2\n[katas.scan]\npoints = 90\n[by_hand]\nstyle = 10\n")
    grading = grade(MOODLE, "--rubric", "r.toml")
    assert grading.scores == {"1": None, "2": None}
    sheet = grading.out / "by_hand.csv"
    sheet.write_text(sheet.read_text().replace("1,Ada,,", "1,Ada,7.5,Tidy"))
    assert grade(MOODLE, "--rubric", "r.toml").scores == {"1": 97.5, "2": None}
    assert "Tidy" in (grading.out / "feedback/1.txt").read_text()


def test_a_regrade_leaves_everybody_else_as_they_were(grade):
    out = grade(MOODLE).out
    before = (out / "feedback/1.txt").read_bytes()
    swapped = dict(zip(MOODLE, [STUB, SCAN], strict=True))
    grading = grade(swapped, "--student", "2")
    assert grading.scores == {"1": 100, "2": 100}
    assert (out / "feedback/1.txt").read_bytes() == before
    assert (out / "sources/scan/1.cpp").read_text() == SCAN
    assert [change["id"] for change in grading.results["changes"]] == ["2"]
    assert len(unzipped(out / "upload/feedback-regraded.zip")) == 1
    assert grade({"Bo_2_assignsubmission_file/q.cpp": STUB}, "--student", "2").scores == {
        "1": 100,
        "2": 0,
    }


def test_a_roster_can_be_a_workbook(workspace, grade):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Class")
    for row in [["Spring"], [], ["ID", "Name"], [202600001234, "Zoë"], ["007", "Bo"], [3, "Cy"]]:
        sheet.append(row)
    sheet.row_dimensions[6].hidden = True  # As a filter leaves it.
    book.save(workspace.root / "roster.xlsx")
    grading = grade({"202600001234.cpp": SCAN, "007.cpp": STUB}, "--roster", "roster.xlsx")
    assert grading.scores == {"202600001234": 100, "007": 0, "3": None}
    assert grading.students["202600001234"]["name"] == "Zoë"
