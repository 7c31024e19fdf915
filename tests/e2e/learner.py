"""What a learner does, for tests: write solutions, and sit at a real terminal."""

import json
import re
import shutil

import pexpect
from conftest import ROOT

PLANTED = ROOT / "tests/planted"


def solution(workspace, kata):
    return workspace.folder(kata) / "solution.cpp"


def reference(kata):
    return next((ROOT / "katas").glob(f"*-{kata}/reference.cpp")).read_text()


def planted(name):
    return (PLANTED / f"{name}.cpp").read_text()


def standings(workspace):
    """Each kata's state, as `kata` alone shows it."""
    return dict(
        re.findall(r"^[> ] +\d+ ([\w-]+) +(\w+(?: started)?)\b", workspace.run().stdout, re.M)
    )


def progress_file(workspace):
    return workspace.root / ".kata/progress.json"


def progress(workspace):
    return json.loads(progress_file(workspace).read_text())


def make_handout(workspace, *katas):
    """Leaves only these katas, without their references."""
    for folder in (workspace.root / "katas").glob("[0-9]*-*"):
        if folder.name.split("-", 1)[1] not in katas:
            shutil.rmtree(folder)
    for file in workspace.root.glob("katas/*/reference*.cpp"):
        file.unlink()


def at_terminal(workspace, *arguments, env=None, program=None):
    terminal = pexpect.spawn(
        str(program or workspace.program),
        [str(argument) for argument in arguments],
        cwd=workspace.root,
        env=workspace.env | {"TERM": "xterm", "NO_COLOR": "1"} | (env or {}),
        encoding="utf-8",
        dimensions=(50, 100),
        timeout=120,
    )
    terminal.delaybeforesend = None
    return terminal


def finish(terminal):
    """Waits for the end, and gives the rest of the output."""
    terminal.expect(pexpect.EOF)
    terminal.close()
    return terminal.before.replace("\r\n", "\n")
