"""kata bench: what it shows and when it stops. No test here compares times."""

import re

from learner import make_handout, planted, reference, solution


def test_the_learner_stands_beside_the_reference(workspace):
    solution(workspace, "mirror").write_text(reference("bitmask"))
    shown = workspace.run("bench", "mirror", "-n", "8", "--verbose").stdout
    for label, bar, placed in (("reference", "=", "1,028"), ("yours", "#", "2,056")):
        assert re.search(rf"^mirror {label}( +[\d.]+ [um]?s +~\d+%){{4}} +x[\d.]+$", shown, re.M)
        assert re.search(rf"^mirror {label} +{bar}+ ", shown, re.M)
        assert re.search(rf"^mirror {label} .* {placed} +x\d\.\d$", shown, re.M)
    assert "Runs of the busiest line" in shown
    assert "0.00 us" not in shown  # The clock resolves even the smallest call.


def test_slow_and_wrong_entries_are_stopped_and_named(workspace):
    make_handout(workspace, "scan", "bitmask", "count")
    solution(workspace, "scan").write_text(planted("scan/abs_left_out"))
    solution(workspace, "bitmask").write_text(
        reference("bitmask").replace("if (n <= 0)", "if (n <= 0 || n == 11)")
    )
    solution(workspace, "count").write_text(
        reference("count").replace("totalNQueens", "search")
        + "long long totalNQueens(int n) {\n"
        + "  for (volatile bool slow = n == 12; slow;) {}\n  return search(n);\n}\n"
    )
    result = workspace.run("bench", "--limit", "1")
    assert result.returncode == 0
    assert "scan yours: not timed, since its verdict is wrong-answer" in result.stdout
    assert "bitmask yours: stopped at n = 11: it found 0, not 2,680" in result.stdout
    assert "count yours: stopped at n = 12: over 1 s" in result.stdout
