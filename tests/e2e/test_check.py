"""`kata check` keeps its contract whatever the solution or the machine does."""

import os
import signal
import subprocess
import time
from pathlib import Path

import pexpect
import pytest
from conftest import HASTY_KIT, ROOT
from submissions import JUDGE_SITE_SCAN, failures, starting_with, status_of

PREVIOUS_ROW_ONLY = ROOT / "tests/planted/scan/diagonals_one_step.cpp"


def processes_using(folder):
    found = []
    for entry in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            found += [entry.parent.name] * (str(folder).encode() in entry.read_bytes())
        except OSError:
            continue
    return found


@pytest.fixture
def scratch(workspace, tmp_path):
    folder = tmp_path / "scratch"
    folder.mkdir()
    workspace.env["TMPDIR"] = str(folder)
    return folder


@pytest.mark.parametrize(
    ("statement", "verdict", "words"),
    [
        ("if (n == 3) _Exit(0);", "crash", "ends the whole program"),
        ("if (n == 3) abort();", "crash", "line 17 calls abort()"),
        ("if (n == 3) raise(SIGKILL);", "crash", "ends the whole program"),
        ("assert(n != 3);", "crash", "its own assertion: n != 3"),
        ("if (n == 3) throw 7;", "crash", "nothing catches: int"),
        ("int a[3]; a[n] = 0;", "crash", "index 3, size 3"),
        ("vector<int>(3).at(n);", "crash", "index 3, size 3"),
        ("if (n == 3) *(volatile int*)0 = 1;", "crash", "null pointer"),
        ("while (n == 3) sleep(1);", "timeout", "sleeping"),
        ("while (n == 3) {}", "timeout", "line 17"),
        ("if (n == 3) cout << string(1 << 20, 65); while (n == 3) {}", "timeout", "line 17"),
        ("vector<char> once(n == 3 ? 120 << 20 : 0); while (n == 3) {}", "timeout", "line 17"),
        ('while (n == 3) puts("0");', "output-limit", "prints without end"),
        ("if (n == 3) vector<char>(1ul << 40);", "memory-limit", "400 MB"),
        ('if (n == 3) write(3, "12345678", 8);', "crash", "descriptor"),
        ("if (n == 3) return {{string(5 << 20, 'Q')}};", "wrong-answer", "far too large"),
    ],
)
def test_each_way_to_go_wrong_has_its_verdict(workspace, statement, verdict, words):
    source = "#include <unistd.h> " + starting_with(statement)
    report = workspace.check("scan", workspace.write("a.cpp", source))
    assert (report["verdict"], failures(report)[0]["n"]) == (verdict, 3)
    assert words in failures(report)[0]["message"]


def test_the_raw_report_is_one_flag_away(workspace):
    file = workspace.write("a.cpp", starting_with("int* p = new int; delete p; n += *p;"))
    assert "AddressSanitizer" not in workspace.run("check", "scan", file).stdout
    raw = workspace.run("check", "scan", file, "--raw").stdout
    assert "AddressSanitizer: heap-use-after-free" in raw
    assert ") line 17" in raw


def test_a_sanitizers_words_are_not_the_solutions_output(workspace):
    source = starting_with('puts("mine"); *(volatile int*)0x1234567890 = 1;')
    assert workspace.check("scan", workspace.write("a.cpp", source))["output"] == "mine\n"


def test_advisory_checks_fail_only_when_strict(workspace):
    file = workspace.write("a.cpp", starting_with("new int[9]; while (n < 0) {} assert(n < 10);"))
    report = workspace.check("scan", file)
    assert report["verdict"] == "passed"
    assert {status_of(report, check) for check in ["non-positive-n", "size-ten"]} == {"advisory"}
    assert status_of(report, "no-leaks") == "advisory"
    assert workspace.check("scan", file, "--strict")["verdict"] == "wrong-answer"


def test_size_ten_keeps_its_own_output_though_it_runs_beside_the_rest(workspace):
    source = starting_with('printf("n is %d\\n", n); if (n < 1 || n == 10) return {};')
    report = workspace.check("scan", workspace.write("a.cpp", source), "--strict")
    assert status_of(report, "size-ten") == "failed"
    assert report["output"] == "n is 10\n"


def test_a_file_may_use_what_the_prelude_leaves_out(workspace):
    source = starting_with("if (std::beta(1.0, 1.0) < 0.5) return {};")
    assert workspace.check("scan", workspace.write("a.cpp", source))["verdict"] == "passed"


def test_complete_has_the_advisory_checks_too(workspace):
    source = (ROOT / "katas/08-complete/reference.cpp").read_text()
    slips = "new int[9]; assert(board.size() < 10); if (board.empty()) return {{}}; if (false) {"
    file = workspace.write("a.cpp", source.replace("if (board.empty()) {", slips))
    report = workspace.check("complete", file)
    advice = {check["id"] for check in report["checks"] if check["status"] == "advisory"}
    assert (report["verdict"], advice) == ("passed", {"no-leaks", "size-ten", "non-positive-n"})
    assert workspace.check("complete", file, "--strict")["verdict"] == "wrong-answer"


def test_boards_that_cannot_be_read_earn_nothing_for_having_no_attacks(workspace):
    report = workspace.check("scan", ROOT / "tests/planted/scan/dashes_for_dots.cpp")
    checks = ["no-attacks", "mirror-closure", "symmetry-closure"]
    assert {status_of(report, check) for check in checks} == {"skipped"}


def test_a_crash_at_the_last_size_keeps_some_credit(workspace):
    report = workspace.check("scan", workspace.write("a.cpp", starting_with("assert(n < 9);")))
    assert (report["verdict"], status_of(report, "exact-set")) == ("crash", "skipped")
    assert 0 < report["score"] < 70


def test_prints_are_shown_capped_and_cannot_steer_the_terminal(workspace):
    prints = 'for (int i = 0; i < 999; i++) printf("\\033[2Jline %d\\n", i);'
    result = workspace.run("check", "scan", workspace.write("a.cpp", starting_with(prints)))
    assert result.returncode == 0
    assert "\\x1b[2Jline 0" in result.stdout
    assert "\x1b" not in result.stdout
    assert len(result.stdout.splitlines()) < 40


@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_on_a_terminal_unless_no_color(workspace, no_color):
    env = workspace.env | {"NO_COLOR": no_color, "TERM": "xterm"}
    arguments = ["check", "scan", str(PREVIOUS_ROW_ONLY)]
    screen = pexpect.spawn(str(workspace.program), arguments, env=env, timeout=600).read()
    assert b"[Q]" in screen
    assert (b"\x1b[" in screen) == (not no_color)


def test_a_file_always_gets_the_same_report(workspace):
    settings = {"GTEST_FILTER": "-*", "RC_PARAMS": "max_success=0", "ASAN_OPTIONS": "help=1"}
    first = workspace.check("scan", PREVIOUS_ROW_ONLY)
    assert workspace.check("scan", PREVIOUS_ROW_ONLY, env=settings) == first


def test_another_seed_tries_other_cases(workspace):
    file = workspace.write("a.cpp", starting_with("if (n > 6) return {};"))
    reports = [workspace.check("scan", file, "--seed", seed) for seed in (1, 7, 8)]
    assert [report["seed"] for report in reports] == [1, 7, 8]
    missed = {c["detail"] for r in reports for c in failures(r) if c["id"] == "random-board"}
    assert len(missed) > 1


def test_nothing_is_left_of_a_solution_that_forks(workspace, scratch):
    forks = "if (n == 1 && fork() == 0) { setsid(); fork(); sleep(60); }"
    source = "#include <unistd.h> " + starting_with(forks)
    assert workspace.check("scan", workspace.write("a.cpp", source))["verdict"] == "passed"
    assert (processes_using(scratch), os.listdir(scratch)) == ([], [])


@pytest.mark.parametrize("phase", ["unit.cpp", "run"])
def test_nothing_is_left_after_ctrl_c(workspace, scratch, phase):
    file = workspace.write("a.cpp", starting_with("for (;;) {}"))
    command = [workspace.program, "check", "scan", file]
    with subprocess.Popen(command, cwd=workspace.root, env=workspace.env) as check:
        while not list(scratch.glob(f"*/*/{phase}")):
            assert check.poll() is None
            time.sleep(0.005)
        check.send_signal(signal.SIGINT)
    assert check.returncode == -signal.SIGINT
    assert (processes_using(scratch), os.listdir(scratch)) == ([], [])


def test_a_broken_compiler_is_a_grader_error_without_a_score(workspace, tmp_path):
    broken = workspace.write("cc", '#!/bin/sh\n[ "$1" = --version ] && echo cc 1.0\n')
    broken.chmod(0o755)
    report = workspace.check(
        "scan", "--reference", "--compiler", broken, env={"XDG_CACHE_HOME": str(tmp_path)}
    )
    assert (report["verdict"], report["score"]) == ("grader-error", None)


def test_a_kit_is_rebuilt_when_a_header_that_it_read_changes(workspace, tmp_path):
    header = workspace.write("include/cfloat", "#include_next <cfloat>\n#define ROWS n\n")
    compiler = workspace.write(
        "cxx", f'#!/bin/sh\n{HASTY_KIT}exec g++ -isystem "{header.parent}" "$@"\n'
    )
    compiler.chmod(0o755)
    file = workspace.write("a.cpp", JUDGE_SITE_SCAN.replace("q(n)", "q(ROWS)"))
    arguments = ["scan", file, "--compiler", compiler]
    workspace.env["XDG_CACHE_HOME"] = str(tmp_path)
    assert workspace.check(*arguments)["verdict"] == "passed"
    header.write_text(header.read_text().replace("ROWS n", "ROWS 1"))
    assert workspace.check(*arguments)["verdict"] == "crash"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["queens"], "choose from"), (["scan", "nowhere.cpp"], "nowhere.cpp"), (["--fast"], "--help")],
)
def test_wrong_usage_is_one_line_and_status_two(workspace, arguments, words):
    result = workspace.run("check", *arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert words in result.stderr
