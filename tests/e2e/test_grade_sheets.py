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
    'ID,"Vollständiger Name",Status,Bewertung,Bestwertung,"Feedback als Kommentar"\r\n'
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
    ],
    ids=["Canvas", "Moodle", "Blackboard", "Brightspace", "saved by a spreadsheet"],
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
        (b"PK\x03\x04\0\0", "save it as CSV"),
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
        ("--rubric", "format = 2", ":1: this release reads"),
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
