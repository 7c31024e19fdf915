"""Tests of the tests: references pass, stubs are not started, and each planted bug is caught by the
check that should catch it, at the smallest n, with the right diagnosis or none."""

import pytest

from submissions import PLANTED, REFERENCES, STUBS, failures, kata_of, name_of, tags_of


@pytest.mark.parametrize("reference", REFERENCES, ids=name_of)
def test_a_reference_passes_every_check_strictly(workspace, reference):
    report = workspace.check(kata_of(reference), reference, "--strict")
    assert (report["verdict"], report["score"]) == ("passed", 100)
    assert {check["status"] for check in report["checks"] if check["id"] != "no-leaks"} == {
        "passed"
    }
    assert all(check["message"] for check in report["checks"]), "a test has no row in checks.cpp"
    assert report["notes"] == []


@pytest.mark.parametrize("stub", STUBS, ids=name_of)
def test_a_stub_is_not_started(workspace, stub):
    report = workspace.check(kata_of(stub), stub)
    assert (report["verdict"], report["score"]) == ("not-started", 0)


@pytest.mark.parametrize("planted", PLANTED, ids=name_of)
def test_a_planted_bug_is_caught_and_explained(workspace, planted):
    tags = tags_of(planted)
    report = workspace.check(kata_of(planted), planted)
    assert report["verdict"] == tags["verdict"]
    assert set(tags["caught-by"].split()) <= {check["id"] for check in failures(report)}
    assert (report["mistake"] or {}).get("id") == tags.get("mistake")
    if "n" in tags:
        assert failures(report)[0]["n"] == int(tags["n"])
    if tags["verdict"] in ("crash", "timeout"):
        assert failures(report)[0]["line"]
    assert report["score"] < 100


def test_the_forgotten_mark_is_named_where_the_answers_show_which(workspace):
    planted = next(path for path in PLANTED if path.stem == "sum_never_erased")
    assert "rising diagonal" in workspace.check("sets", planted)["mistake"]["explanation"]
