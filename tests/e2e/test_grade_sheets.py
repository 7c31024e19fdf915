"""A platform's sheet comes back with the grades in it and every other byte as it was.

The scores come from overrides, so nothing here is compiled. In a sheet, @ marks the graded cell.
"""

import pytest

from classroom import PDF, sort_only, write_all

CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Essay (300),Queens (301),Current Score\n"
    ",,,,,,Manual Posting,\n"
    "    Points Possible,,,,,10.00,100.00,(read only)\n"
    '"A, Zoë",1001,S1,student-a,"One\nand two",9.00,@,87.50\n'
    '"=""B""",1002,S2,student-b,One,,12.00,12.00\n'
)
MOODLE = (
    'ID,"Vollständiger Name",Status,Bewertung,Bestwertung,"Zuletzt geändert (Bewertung)"\r\n'
    'Teilnehmer/in1001,"Zoë A",-,@,"20,00",\r\n'
)
BLACKBOARD = (
    '"Last Name"\t"First Name"\t"Username"\t"Total [Total Pts: 100] |9"\t'
    '"HW [Total Pts: 50 Score] |301"\r\n"A"\t"Zoë"\t"1001"\t""\t"@"'
)
BRIGHTSPACE = (
    "OrgDefinedId,Username,Queens Points Grade <Numeric MaxPoints:100 Weight:10>,"
    "End-of-Line Indicator\n#1001,#student-a,@,#\n"
)
RESAVED = (
    "Grades, spring;;;;;\r\n;;;;;\r\nStudent;ID;SIS Login ID;Section;Queens (301)\r\n\r\n"
    "    Points Possible;;;;100,00\r\n;;;;;\r\nA, Zoë;1001;student-a;One@\r\n"
)


def override_and_grade(workspace, *options):
    write_all(workspace, "in", {"1001.pdf": PDF})
    workspace.write("mine.toml", '[[override]]\nstudent = 1001\nscore = 87.5\nreason = "Oral"\n')
    return sort_only(workspace, "in", "--overrides", "mine.toml", *options, status=0)


@pytest.mark.parametrize(
    ("sheet", "encoding", "before", "after"),
    [
        (CANVAS, "utf-8-sig", "", "87.5"),
        (MOODLE, "utf-8", "", '"17,5"'),
        (BLACKBOARD, "utf-16", "Needs Grading", "43.75"),
        (BRIGHTSPACE, "utf-8", "3", "87.5"),
        (RESAVED, "cp1252", "", ";87,5"),
        (
            MOODLE.replace("\r\n", "\r\n,,,Punkte,,\r\nTeilnehmer/in7,Bo,-,,,\r\n", 1),
            "utf-8",
            "",
            '"17,5"',
        ),
        (
            CANVAS.replace("Points Possible,,,,,10.00,100", "Punkte,,,,,10.00,50"),
            "utf-8",
            "",
            "43.75",
        ),
    ],
    ids=[
        "Canvas",
        "Moodle",
        "Blackboard",
        "Brightspace",
        "saved by a spreadsheet",
        "no maximum in the first rows",
        "points under another label",
    ],
)
def test_only_the_grade_changes(workspace, sheet, encoding, before, after):
    workspace.write("sheet.csv", sheet.replace("@", before).encode(encoding))
    grading = override_and_grade(workspace, "--roster", "sheet.csv")
    filled = (grading.out / "upload/sheet.csv").read_bytes()
    assert filled == sheet.replace("@", after).encode(encoding)


def test_a_moodle_worksheet_in_any_language_once_the_column_is_named(workspace):
    sheet = "Tunniste,Koko nimi,Tila,Arvosana,Enintään,Voi muuttaa,Muokattu\n"
    sheet += 'Osallistuja 1001,Zoë A,-,@,"10,00",Kyllä,-\n'
    workspace.write("sheet.csv", sheet.replace("@", ""))
    grading = override_and_grade(workspace, "--roster", "sheet.csv", "--column", "Arvosana")
    assert (grading.out / "upload/sheet.csv").read_text() == sheet.replace("@", '"8,75"')


def test_an_excused_student_stays_excused(workspace):
    sheet = workspace.write("sheet.csv", CANVAS.replace("@", "EX"))
    grading = override_and_grade(workspace, "--roster", "sheet.csv")
    assert (grading.out / "upload/sheet.csv").read_bytes() == sheet.read_bytes()
    assert "excused" in grading.look("1001")


def test_absence_neither_replaces_a_grade_nor_counts_against_the_excused(workspace):
    sheet = (
        "Student,ID,SIS Login ID,Section,Queens (301)\nPoints Possible,,,,100\n"
        "A,1001,a,One,{}\nB,1002,b,One,45.00\nC,1003,c,One,EX\nD,1004,d,One,{}\n"
        '"Student, Test",9,t,One,\n'
    )
    workspace.write("sheet.csv", sheet.format("20", ""))
    workspace.write("r.toml", 'missing = "zero"')
    grading = override_and_grade(workspace, "--roster", "sheet.csv", "--rubric", "r.toml")
    assert (grading.out / "upload/sheet.csv").read_text() == sheet.format("87.5", "0")
    assert grading.scores == {"1001": 87.5, "1002": None, "1003": None, "1004": 0, "9": None}
    assert "changes the sheet's 20 to 87.5" in grading.look("1001")
    assert grading.run.stdout.index("1004 (D)") < grading.run.stdout.index("1002 (B)")
    assert "45.00 is left as it is" in grading.look("1002")
    assert "<dt>Mean</dt><dd>43.75<" in (grading.out / "index.html").read_text()
    assert (grading.out / "feedback/1003.txt").read_text() == "Feedback for C\nScore: excused\n"
    assert "0 of" not in (grading.out / "feedback/9.txt").read_text()


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Student,ID,Section,Heaps (298)\nA,1001,One,18\n", "give --column 'Heaps (298)'"),
        ('Identifier,Grade,Scale\nParticipant 1001,,"1,2,3"\n', "graded by a scale"),
        ('ID,Bewertung,Skala\nTeilnehmer/in1001,,"Gut\nSchlecht"\n', "graded by a scale"),
        ("Username,Queens [Total Pts: up to 9 Score] |1\n1001,\n", "which column takes"),
    ],
)
def test_a_column_that_is_not_ours_to_fill_is_left_alone(workspace, sheet, cause):
    workspace.write("sheet.csv", sheet)
    grading = override_and_grade(workspace, "--roster", "sheet.csv")
    assert cause in grading.run.stdout and not (grading.out / "upload").exists()


def test_another_subjects_grades_are_replaced_once_the_column_is_named(workspace):
    workspace.write("sheet.csv", "Student,ID,Section,Heaps (298)\nA,1001,One,18\n")
    grading = override_and_grade(workspace, "--roster", "sheet.csv", "--column", "Heaps (298)")
    assert (grading.out / "upload/sheet.csv").read_text().endswith("One,87.5\n")


def test_blackboards_calculated_column_is_no_assignment_and_a_percentage_is_noted(workspace):
    header = "Username,Overall [Total Pts: up to 9 Score] |1,HW [Total Pts: 8 Percentage] |2\n"
    workspace.write("sheet.csv", header + "1001,3,\n")
    grading = override_and_grade(workspace, "--roster", "sheet.csv")
    assert (grading.out / "upload/sheet.csv").read_text() == header + "1001,3,7\n"
    assert "displays the column as Percentage" in grading.run.stdout


def test_a_submission_that_blackboard_has_is_not_given_a_zero_for_absence(workspace):
    sheet = "Username,HW [Total Pts: 100 Score] |2\n1001,{}\n1002,Needs Grading\n"
    workspace.write("sheet.csv", sheet.format(""))
    workspace.write("r.toml", 'missing = "zero"')
    grading = override_and_grade(workspace, "--roster", "sheet.csv", "--rubric", "r.toml")
    assert (grading.out / "upload/sheet.csv").read_text() == sheet.format("87.5")
    assert "not in this download" in grading.look("1002")


def test_a_grade_that_moodle_has_locked_is_left_out(workspace):
    sheet = "Identifier,Grade,Maximum grade,Grade can be changed\nParticipant 1001,5.00,10.00,No\n"
    workspace.write("sheet.csv", sheet)
    grading = override_and_grade(workspace, "--roster", "sheet.csv")
    assert (grading.out / "upload/sheet.csv").read_text() == sheet
    assert "locked in Moodle" in grading.look("1001")


def test_the_column_is_asked_for_and_not_guessed(workspace):
    sheet = CANVAS.replace("Queens", "Lab")
    workspace.write("sheet.csv", sheet.replace("@", ""))
    grading = override_and_grade(workspace, "--roster", "sheet.csv", "--column", "lab")
    assert (grading.out / "upload/sheet.csv").read_text() == sheet.replace("@", "87.5")

    grading = override_and_grade(workspace, "--roster", "sheet.csv")
    assert "--column with one of 'Essay (300)', 'Lab (301)'" in grading.run.stdout
    assert not (grading.out / "upload/sheet.csv").exists()
    assert workspace.run("grade", "in", "--out", "out", "--sheet", "sheet.csv").returncode == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\x03\x04\0\0", "save it as .xlsx or CSV"),
        ("a,b\n1,2\n", "no row names the columns"),
        ("id,name\n", "lists nobody"),
        ('id,name\n1,"Ada\n2,Bo\n', "never closed"),
    ],
)
def test_a_roster_that_cannot_be_read_names_the_cause(workspace, content, cause):
    write_all(workspace, "in", {"1001.pdf": PDF})
    workspace.write("roster.csv", content)
    result = workspace.run("grade", "in", "--out", "out", "--roster", "roster.csv")
    assert (result.returncode, cause in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("option", "text", "error"),
    [
        ("--rubric", "format = 1\n\npartial_credt = true", ":3: 'partial_credt' is not known"),
        ("--rubric", "[katas.scan]\n[katas.bitmsk]", ":2: 'bitmsk' is not known"),
        ("--rubric", "[checks]\ncounts = -1", ":2: counts must be a number"),
        ("--rubric", "[checks]\nno-leaks = 5", ":2: no-leaks has points"),
        ("--rubric", 'advisory_checks = [\n"size-10"]', ":2: 'size-10' is not an advisory"),
        ("--rubric", "[late]\ndue = 2026-03-02T23:59:00", ":2: due must be"),
        ("--rubric", "\nseed = = 1", ":2: "),
        ("--rubric", "format = 3", ":1: this release reads"),
        ("--overrides", '[[override]]\nstudent = "1001"\nscore = 1', ":1: an override needs a r"),
        ("--overrides", '[[override]]\nstudent = "9"\nscore = 1\nreason = "x"', ":2: no student"),
        ("--overrides", '[[override]]\nstudent = 1001\nscore = 101\nreason = "x"', ":3: score"),
    ],
)
def test_a_typo_names_its_line(workspace, option, text, error):
    write_all(workspace, "in", {"1001.pdf": PDF})
    workspace.write("typed.toml", text)
    result = workspace.run("grade", "in", "--out", "out", option, "typed.toml")
    assert result.returncode == 2
    assert "typed.toml" + error in result.stderr
