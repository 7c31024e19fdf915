"""The solutions that the tests grade."""

import re

from conftest import ROOT

PLANTED = sorted(ROOT.glob("tests/planted/*/*.cpp"))
STYLES = sorted(ROOT.glob("tests/styles/*.cpp"))
REFERENCES = sorted(ROOT.glob("katas/*/reference*.cpp"))
STUBS = sorted(ROOT.glob("katas/*/stub.cpp"))

JUDGE_SITE_SCAN = (ROOT / "tests/styles/no_includes.cpp").read_text()


def starting_with(statement):
    return JUDGE_SITE_SCAN.replace("vector<int> q(n);", f"{statement} vector<int> q(n);")


def kata_of(path):
    return re.sub(r"^\d+-", "", path.parent.name)


def name_of(path):
    return f"{path.parent.name}/{path.stem}"


def tags_of(planted):
    """The lines `// verdict: ...`, `// caught-by: ...`, `// n: ...` and `// mistake: ...`."""
    return dict(re.findall(r"^// ([a-z-]+): (.*)$", planted.read_text(), re.MULTILINE))


def failures(report):
    return [check for check in report["checks"] if check["status"] == "failed"]


def status_of(report, check_id):
    return next(check["status"] for check in report["checks"] if check["id"] == check_id)


def saved_as(text):
    """The same program as different editors and web pages save it."""
    return {
        "bom_crlf": b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
        "cr": text.replace("\n", "\r").encode(),
        "utf16": text.replace("\n", "\r\n").encode("utf-16"),
        "utf16be_no_bom": text.encode("utf-16-be"),
        "latin1": text.replace("  ", "\xa0 ").replace("\n", " // d\xe9j\xe0\n").encode("latin-1"),
        # The last character's second byte is a backslash, which would swallow the next line.
        "gbk": text.replace("\n", " // 皇后问题誠\n").encode("gbk"),
        "windows_1252": text.replace("'Q'", "‘Q’").replace("n - 1", "n – 1").encode("cp1252"),
        "web_page": text.replace(" ", "\xa0").replace("'Q'", "‘Q’").replace("'.'", "‘.’").encode(),
    }
