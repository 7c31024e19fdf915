"""cmake --install and the packages, used by an ordinary user; doctor and completion.
.ci/portable also installs from a clone, and deletes that."""

import json
import os
import pwd
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from conftest import BUILD, ROOT, builds_with_cmake

# These share an installation, and a home with a precompiled kit.
uses_the_installation = pytest.mark.xdist_group("install")


class User:
    """Somebody who is not root, with an empty home."""

    def __init__(self, home):
        self.home = home
        self.env = {"PATH": os.environ["PATH"], "HOME": str(home)}
        self.env["XDG_CACHE_HOME"] = str(home / "xdg cache")
        self.identity = {}
        home.mkdir()
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            self.identity = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            os.chown(home, nobody.pw_uid, nobody.pw_gid)

    def output(self, *command, folder="."):
        result = subprocess.run(
            command,
            cwd=self.home / folder,
            env=self.env,
            capture_output=True,
            text=True,
            check=False,
            **self.identity,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout


@pytest.fixture(scope="module")
def place():
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


@pytest.fixture(scope="module")
def user(place):
    return User(place / "home")


@pytest.fixture(scope="module")
def prefix(place):
    subprocess.run(["cmake", "--install", BUILD, "--prefix", place / "first"], check=True)
    moved = (place / "first").rename(place / "moved here")
    subprocess.run(["chmod", "-R", "a-w", moved], check=True)
    return moved


@pytest.fixture(scope="module")
def packages(place):
    subprocess.run(["cpack", "-B", place / "packages"], cwd=BUILD, check=True)
    return place / "packages"


def assert_works(user, kata, name):
    user.output(kata, "init", name)
    report = user.output(kata, "check", "bitmask", "--reference", "--json", folder=name)
    assert json.loads(report)["verdict"] == "passed"


@uses_the_installation
def test_a_moved_read_only_installation_works_for_an_ordinary_user(user, prefix):
    kata = prefix / "bin/kata"
    assert_works(user, kata, "queens")
    assert list((user.home / "xdg cache/kata/kits").iterdir())
    assert user.output(kata, "solve", "8", "--count") == "92\n"
    user.output("mkdir", "class")
    user.output("cp", "queens/katas/02-sets/reference.cpp", "class/first.cpp")
    user.output(kata, "grade", "class", "--out", "graded", "--kata", "sets")
    assert (
        json.loads((user.home / "graded/results.json").read_text())["students"][0]["score"] == 100
    )


@builds_with_cmake
def test_plain_cmake_works_in_an_installations_workspace(user, prefix, compile_once):
    user.output(prefix / "bin/kata", "init", "plain", "--kata", "bitmask")
    user.output("cmake", "-S", ".", "-B", "build", compile_once, folder="plain")
    user.output("cmake", "--build", "build", "-j2", folder="plain")
    tested = user.output("ctest", "--test-dir", "build", folder="plain")
    assert re.search(r"bitmask_reference \.+ +Passed", tested)


@uses_the_installation
def test_an_installation_holds_no_work_and_no_way_back_to_the_checkout(prefix):
    assert not list(prefix.glob("share/kata/katas/*/solution.cpp"))
    assert not [p for p in prefix.rglob("*") if p.is_symlink() or p.name == "__pycache__"]


@uses_the_installation
def test_the_deb_declares_what_it_needs_and_works(user, packages, place):
    (deb,) = packages.glob("*.deb")
    depends = subprocess.check_output(["dpkg-deb", "-f", deb, "Depends"], text=True)
    for needed in ("g++", "binutils", "libstdc++6", "libarchive", "libseccomp2"):
        assert needed in depends
    subprocess.run(["apt-get", "--simulate", "--no-install-recommends", "install", deb], check=True)
    subprocess.run(["dpkg-deb", "-x", deb, place / "deb"], check=True)
    assert_works(user, place / "deb/usr/bin/kata", "from-deb")


@uses_the_installation
def test_the_tarball_works(user, packages, place):
    (tarball,) = packages.glob("*.tar.gz")
    subprocess.run(["tar", "-xzf", tarball, "-C", place], check=True)
    assert_works(user, place / tarball.name.removesuffix(".tar.gz") / "bin/kata", "from-tarball")


def test_every_command_has_examples(workspace):
    assert re.fullmatch(r"kata \d+\.\d+\.\d+\n", workspace.run("--version").stdout)
    listing = workspace.run("--help").stdout.partition("Practising:")[2]
    commands = re.findall(r"^  ([a-z]+) ", listing, re.MULTILINE)
    assert {"check", "grade", "init", "doctor", "completion"} <= set(commands)
    for command in commands:
        assert f"Examples:\n  kata {command}" in workspace.run(command, "--help").stdout


@uses_the_installation
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("ch", "check"),
        ("check s", "scan sets subsets sudoku"),
        ("check --seed 3 --json b", "bitmask"),
        ("check scan ", ""),
        ("check --s", "--seed --strict --sizes"),
        ("grade x --kata m", "mirror"),
        ("grade x --out ", ""),
        ("nonsense ", ""),
    ],
)
def test_completion(user, prefix, typed, offered):
    script = """source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _kata "$1"
                echo "${COMPREPLY[*]}" """
    installed = prefix / "share/bash-completion/completions/kata"
    words = [prefix / "bin/kata", *typed.split(" ")]
    assert user.output("bash", "-c", script, "-", installed, *words).strip() == offered


def test_doctor_finds_all_well_where_the_tests_run(workspace):
    result = workspace.run("doctor")
    assert result.returncode == 0 and "missing" not in result.stdout, result.stdout


def test_doctor_names_what_is_missing_and_how_to_get_it(workspace):
    result = workspace.run("doctor", env={"PATH": str(workspace.root)})
    assert result.returncode == 1
    for name in ("compiler", "binutils", "sanitizers", "gdb", "confinement"):
        assert f"missing  {name}:" in result.stdout
    assert "apt-get install g++" in " ".join(result.stdout.split())


def test_doctor_tries_the_sanitizers(workspace):
    compiler = workspace.write(
        "bare-g++",
        '#!/bin/sh\ncase "$*" in *-fsanitize*) echo "cannot find libasan" >&2; exit 1;; esac\n'
        f'exec {shutil.which("g++")} "$@"\n',
    )
    compiler.chmod(0o755)
    result = workspace.run("doctor", env={"KATA_CXX": str(compiler)})
    assert result.returncode == 1 and "ok       compiler" in result.stdout
    assert re.search(r"missing  sanitizers: .*cannot find libasan", result.stdout)


def test_the_harness_patches_no_library_but_libstdcxx(tmp_path):
    """Empty headers stand in for libc++: like it, they have none of libstdc++'s macros."""
    for header in ("cstddef", "vector"):
        (tmp_path / header).touch()
    (patches,) = ROOT.glob("src/**/checked_library.hpp")
    flags = ["-nostdinc++", f"-I{tmp_path}", "-D_GLIBCXX_ASSERTIONS", "-fsyntax-only"]
    subprocess.run(["c++", *flags, "-include", patches, "-xc++", "/dev/null"], check=True)
