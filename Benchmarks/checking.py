"""Runs `patternbook check` on generated chapters, and prints tables of the results."""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass
class ChapterResult:
    findings: list[dict[str, Any]] = field(default_factory=list)
    verdicts: list[str] = field(default_factory=list)


def check(patternbook: str, chapters: Sequence[str]) -> list[ChapterResult]:
    """Checks the chapters as one book, with the syntax of every language."""
    with tempfile.TemporaryDirectory() as name:
        book = Path(name)
        (book / "book.yml").write_text("checked-languages: all\n")
        for number, text in enumerate(chapters):
            (book / f"{number}.md").write_text(text, encoding="utf-8")
        command = [patternbook, "check", "--format", "json"]
        done = subprocess.run(command, cwd=book, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1):
        sys.exit(f"{done.stdout}{done.stderr}\ncheck ended with status {done.returncode}")
    report = json.loads(done.stdout)
    results = {f"{number}.md": ChapterResult() for number in range(len(chapters))}
    for finding in report["diagnostics"]:
        # Without a grammar nothing is checked, and so nothing would be found.
        if finding["rule"] == "tool-missing" or finding.get("file") not in results:
            sys.exit(f"The book could not be checked: {finding['message']}")
        results[finding["file"]].findings.append(finding)
    for claim in report["claims"]:
        results[claim["file"]].verdicts.append(claim["verdict"])
    return list(results.values())


def fence(info: str, code: str) -> str:
    longest = max(map(len, re.findall("`+", code)), default=0)
    marker = "`" * max(3, longest + 1)
    return f"{marker}{info}\n{code.rstrip()}\n{marker}\n\n"


def share(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,}" + (f" ({part / whole:.1%})" if 0 < part < whole else "")


def print_row(cells: Iterable[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(*titles: str) -> None:
    print_row(titles)
    print("|---" * len(titles) + "|")
