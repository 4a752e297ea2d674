"""Checks the Markdown cases in this folder with the binary that PATTERNBOOK names.

CONTRIBUTING.md describes the format. CASE selects a folder, a file or a `file:line`.
"""

import json
import os
import re
import shlex
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

HERE = Path(__file__).resolve().parent
SEPARATOR = "* * *"
MARK = re.compile(r" ?//~ ")
DETAIL = re.compile(r"(?:(message|note|fix|at|severity)=)?(.*)")

Finding = dict[str, Any]


@dataclass(frozen=True)
class Line:
    """A line as patternbook gets it, with its place here and the marks that were taken from it."""

    path: Path
    number: int
    text: str
    marks: list[str]

    def __str__(self) -> str:
        return f"{os.path.relpath(self.path)}:{self.number}"


@dataclass(frozen=True, eq=False)
class Case:
    """One chapter, or a folder that is a book. `files` has the paths within the checked book."""

    path: Path
    line_numbers: range | None
    files: dict[str, list[Line]]

    @property
    def name(self) -> str:
        suffix = f":{self.line_numbers.start}" if self.line_numbers else ""
        return f"{self.path.relative_to(HERE)}{suffix}"


def read_lines(path: Path) -> list[Line]:
    texts = path.read_bytes().decode().removesuffix("\n").split("\n")
    parts = [MARK.split(text) for text in texts]
    return [Line(path, number, text, marks) for number, (text, *marks) in enumerate(parts, 1)]


def front_matter(lines: list[Line]) -> list[Line]:
    texts = [line.text for line in lines]
    if texts[0] not in ("---", "+++") or texts[0] not in texts[1:]:
        return []
    return lines[: texts.index(texts[0], 1) + 1]


def cases_in_file(path: Path) -> Iterator[Case]:
    lines = read_lines(path)
    separators = [index for index, line in enumerate(lines) if line.text == SEPARATOR]
    for before, end in zip([-1, *separators], [*separators, len(lines)], strict=True):
        filled = [index for index in range(before + 1, end) if lines[index].text]
        if not filled:
            raise ValueError(f"{lines[max(before, 0)]}: this case is empty")
        own = lines[filled[0] : filled[-1] + 1]
        chapter = own if front_matter(own) else front_matter(lines) + own
        file = f"{path.relative_to(HERE).with_suffix('')}-{own[0].number}.md"
        yield Case(path, range(own[0].number, end + 2), {file: chapter})


def cases_in(path: Path) -> Iterator[Case]:
    if (path / "book.yml").is_file():
        files = sorted(file for file in path.rglob("*") if file.is_file())
        yield Case(path, None, {str(file.relative_to(path)): read_lines(file) for file in files})
    elif path.is_dir():
        for child in sorted(path.iterdir()):
            yield from cases_in(child)
    elif path.suffix == ".md":
        yield from cases_in_file(path)


def selected_cases() -> list[Case]:
    name, _, line = os.environ.get("CASE", "").partition(":")
    path = Path(name).resolve() if name else HERE
    book = next((folder for folder in path.parents if (folder / "book.yml").is_file()), None)
    if book and book.is_relative_to(HERE):
        path, line = book, ""
    cases = list(cases_in(path)) if path.exists() and path.is_relative_to(HERE) else []
    cases = [case for case in cases if not line or int(line) in (case.line_numbers or [])]
    if not cases:
        pytest.fail(f"There is no case at {os.environ['CASE']}.", pytrace=False)
    return cases


def check(cases: list[Case], book: Path) -> dict[Case, list[Finding]]:
    """Checks the cases as one book, in one run of the binary."""
    owners = {name: case for case in cases for name in case.files}
    for name, case in owners.items():
        (book / name).parent.mkdir(parents=True, exist_ok=True)
        (book / name).write_bytes("".join(line.text + "\n" for line in case.files[name]).encode())
    binary = os.path.abspath(os.environ["PATTERNBOOK"])
    command = [binary, "check", "--format", "json", "--no-cache"]
    done = subprocess.run(command, cwd=book, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1):
        pytest.exit(f"Status {done.returncode} in {book}:\n{done.stdout}{done.stderr}", 1)
    report = json.loads(done.stdout)
    # A chapter that was left out would have no findings, and so could pass without being read.
    if cases[0].path.is_file() and report["summary"]["chapters"] != len(cases):
        pytest.exit(f"Some cases in {book} were not read. A draft needs a book of its own.", 1)
    found: dict[Case, list[Finding]] = {case: [] for case in cases}
    for finding in report["diagnostics"]:
        if finding.get("file") not in owners:
            pytest.exit(f"This finding in {book} belongs to no case: {finding}", 1)
        found[owners[finding["file"]]].append(finding)
    return found


def matches(mark: str, finding: Finding, line: Line) -> bool:
    def has(key: str | None, text: str) -> bool:
        match key:
            case None:
                return text in finding["message"]
            case "note":
                return any(text in note["message"] for note in finding["notes"])
            case "fix":
                return text in finding.get("fix", "")
            case "at":
                return text == line.text[finding["column"] - 1 : finding["endColumn"] - 1]
            case _:
                return bool(text == finding[key])

    rule, *details = shlex.split(mark)
    pairs = [pair for detail in details if (pair := DETAIL.fullmatch(detail))]
    return rule == finding["rule"] and all(has(pair[1], pair[2]) for pair in pairs)


def differences(case: Case, findings: list[Finding]) -> Iterator[str]:
    unmatched: dict[tuple[str, int], list[Finding]] = defaultdict(list)
    for finding in findings:
        unmatched[finding["file"], finding.get("line", 1)].append(finding)
    for name, lines in case.files.items():
        for number, line in enumerate(lines, 1):
            here = unmatched[name, number]
            for mark in line.marks:
                if match := next((each for each in here if matches(mark, each, line)), None):
                    here.remove(match)
                else:
                    yield f"{line}: missing: {mark}"
    for (name, number), rest in unmatched.items():
        line = case.files[name][min(number, len(case.files[name])) - 1]
        for finding in rest:
            notes = "".join(f"\n    note: {note['message']}" for note in finding["notes"])
            fix = f"\n    fix: {finding['fix']}" if "fix" in finding else ""
            yield f'{line}: unexpected: {finding["rule"]} "{finding["message"]}"{notes}{fix}'


CASES = selected_cases()


@pytest.fixture(scope="session")
def chapter_findings(tmp_path_factory: pytest.TempPathFactory) -> dict[Case, list[Finding]]:
    chapters = [case for case in CASES if case.path.is_file()]
    return check(chapters, tmp_path_factory.mktemp("book")) if chapters else {}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(
    case: Case,
    chapter_findings: dict[Case, list[Finding]],
    tmp_path_factory: pytest.TempPathFactory,
) -> None:
    is_book = case.path.is_dir()
    found = check([case], tmp_path_factory.mktemp("book")) if is_book else chapter_findings
    if faults := list(differences(case, found[case])):
        pytest.fail("\n".join(faults), pytrace=False)
