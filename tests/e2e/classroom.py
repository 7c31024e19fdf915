"""What the tests of the class tools share: submissions, archives and a grading's outputs."""

import contextlib
import csv
import ctypes
import errno
import io
import json
import os
import socket
import subprocess
import zipfile

from conftest import ROOT

SCAN = (ROOT / "katas/01-scan/reference.cpp").read_text()
BITMASK = (ROOT / "katas/03-bitmask/reference.cpp").read_text()
COUNT = (ROOT / "katas/05-count/reference.cpp").read_text()
STUB = (ROOT / "katas/01-scan/stub.cpp").read_text()
PDF = b"%PDF-1.7\n\x00\x01"


def zipped(files):
    """The bytes of a zip. A name may be a ZipInfo."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def write_all(workspace, folder, files):
    for name, content in files.items():
        workspace.write(f"{folder}/{name}", content)
    return folder


class Grading:
    """One run of `kata grade`, and what it wrote."""

    def __init__(self, workspace, source, *options, out="out", env=None, status=0):
        self.run = workspace.run("grade", source, "--out", out, *options, env=env)
        assert self.run.returncode == status, self.run.stdout + self.run.stderr
        self.out = workspace.root / out
        self.results = json.loads((self.out / "results.json").read_text())
        self.students = {student["id"]: student for student in self.results["students"]}
        self.scores = {id: student["score"] for id, student in self.students.items()}
        self.strays = [stray["file"] for stray in self.results["unassigned_files"]]
        self.files = {
            id: [report["file"] for report in student["katas"]]
            for id, student in self.students.items()
        }

    def look(self, id):
        return " ".join(self.students[id]["needs_a_look"])

    def verdict(self, id):
        return self.students[id]["katas"][0]["verdict"]

    def rows(self):
        with (self.out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))


def sort_only(workspace, source, *options, status=3):
    """A grading whose compiler is broken: it finds the students and their files, in no time."""
    return Grading(workspace, source, *options, env={"KATA_CXX": "false"}, status=status)


def hide_landlock():
    """For preexec_fn: from here on, the kernel answers as one without Landlock does."""
    seccomp = ctypes.CDLL("libseccomp.so.2")
    seccomp.seccomp_init.restype = ctypes.c_void_p
    allow, fail = 0x7FFF0000, 0x00050000 | errno.ENOSYS
    context = ctypes.c_void_p(seccomp.seccomp_init(allow))
    call = seccomp.seccomp_syscall_resolve_name(b"landlock_create_ruleset")
    if seccomp.seccomp_rule_add(context, fail, call, 0) or seccomp.seccomp_load(context):
        os._exit(99)


GUARDS = {
    *["read-file", "read-reference", "list-folder", "read-environment", "change-file"],
    *["make-file", "truncate", "change-mode", "tcp", "udp", "local-socket", "signal", "fork"],
    *["run-program", "large-file"],
}


@contextlib.contextmanager
def guard_probe(folder, reference):
    """The source of guard_probe.cpp, aimed at `folder` and at things that last for the block."""
    secret = folder / "secret.hpp"
    secret.write_text("#error the secret was read\n")
    (folder / "spare").write_text("spare")
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_server(str(folder / "socket"), family=socket.AF_UNIX),
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander,
    ):
        macros = {
            "FOLDER": f'"{folder}"',
            "SECRET": f'"{secret}"',
            "REFERENCE": f'"{reference}"',
            "PORT": listener.getsockname()[1],
            "BYSTANDER": bystander.pid,
        }
        definitions = "".join(f"#define {name} {value}\n" for name, value in macros.items())
        yield definitions + (ROOT / "tests/e2e/guard_probe.cpp").read_text()
