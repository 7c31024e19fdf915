"""The manual is true: its commands run, its links lead somewhere, its sample output is real."""

import os
import re
import shutil
import subprocess

import pexpect
import pytest
from conftest import ROOT
from rehearsal import rehearse

from classroom import zipped

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("katas/**/*.md"))]

# These build the project, or time it, for minutes. What is named runs their like, once,
# and here they are only rehearsed.
RUN_ELSEWHERE = {
    r"tests/run|tools/install-packages|cmake (--build )?--preset dev": "tests/run",
    r"(cmake|ctest) .*(--preset practice|build/mine)": "tests/e2e/test_plain_cmake.py",
    r"cmake --build --preset scan": "tests/e2e/test_editors.py",
    r"(cmake|cpack) .*(--preset release|build/release)": "tests/e2e/test_install.py",
    r"cmake .*build/(package|own)": "tests/e2e/test_own_solver.py",
    r"\./kata bench( --all| count .*)?$": "tests/e2e/test_bench.py",
    r"(python3 |build/dev/)tests/benchmarks/": "tests/benchmarks",
}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def commands_in(page):
    lines = (line for block in blocks(page, "sh") for line in block.splitlines())
    return [re.sub(r"\s+#.*", "", line) for line in lines if line.strip()]


def name_of(page):
    return str(page.relative_to(ROOT))


@pytest.fixture
def reader(workspace):
    """A workspace with the files that the pages speak of."""
    scan = (ROOT / "katas/01-scan/reference.cpp").read_text()
    for name in ["my_file.cpp", "mine.cpp"]:
        workspace.write(name, scan)
    workspace.write("submissions.zip", zipped({"astudent_1001_5001_queens.cpp": scan}))
    workspace.write("second-try.zip", zipped({"astudent_1001_5002_queens.cpp": scan}))
    workspace.write(
        "gradebook.csv",
        "Student,ID,SIS User ID,SIS Login ID,Section,Queens (301)\n"
        "    Points Possible,,,,,100.00\n"
        '"A, Student",1001,S1001,student-a,Section 1,\n',
    )
    workspace.write("hw4-submissions/hw4-astudent/queens.cpp", scan)
    workspace.write("roster.csv", "identifier,github_username,github_id,name\nS1001,astudent,1,\n")
    shutil.copytree(ROOT / "examples", workspace.root / "examples")
    (workspace.root / "kata").symlink_to(workspace.program)
    workspace.env["PATH"] = f"{workspace.program.parent}{os.pathsep}{workspace.env['PATH']}"
    for role in ["AUTHOR", "COMMITTER"]:
        workspace.env |= {f"GIT_{role}_NAME": "Test", f"GIT_{role}_EMAIL": "test@example.invalid"}
    return workspace


def run_as_typed(workspace, command):
    shell = {"cwd": workspace.root, "env": workspace.env, "timeout": 600}
    if command.startswith("./kata watch"):
        terminal = pexpect.spawn("bash", ["-c", command], **shell)
        terminal.expect("quit")
        terminal.send("q")
        terminal.read()
        assert terminal.wait() == 0
        return ""
    result = subprocess.run(["bash", "-c", command], capture_output=True, text=True, **shell)
    # A stub or a faulty example is rightly not passed.
    may_fail = re.match(
        r"\./kata (check(?!.*--reference)|run|replay sets$)", command.split("| ")[-1]
    )
    assert result.returncode in ((0, 1) if may_fail else (0,)), f"{command}: {result.stderr}"
    return result.stdout


@pytest.mark.parametrize("page", [page for page in PAGES if commands_in(page)], ids=name_of)
def test_the_commands_of_a_page_run_in_order(reader, page):
    if page.name == "practising.md":  # Its reader has written these already.
        for kata in ["scan", "bitmask"]:
            shutil.copy(reader.folder(kata) / "reference.cpp", reader.folder(kata) / "solution.cpp")
    if page.name == "marks.md":
        reader.write("rubric.toml", "format = 2\n")
    for command in commands_in(page):
        elsewhere = [path for like, path in RUN_ELSEWHERE.items() if re.match(like, command)]
        if not elsewhere:
            run_as_typed(reader, command)
            continue
        assert all((ROOT / path).exists() for path in elsewhere), command
        for step in command.split("&&"):
            rehearse(reader, step.strip())


def test_the_readme_shows_real_output(reader):
    readme = ROOT / "README.md"
    (why,) = re.findall(r"`(\./kata why .*?)`", readme.read_text())
    failure, line = blocks(readme, "text")[0].split("...\n")
    assert failure in run_as_typed(reader, commands_in(readme)[0])
    assert line in reader.run(*why.split()[1:]).stdout


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_to_a_file_and_a_heading(page):
    prose = re.sub(r"^```.*?^```|`[^`\n]*`", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)$", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
