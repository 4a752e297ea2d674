"""Counts the syntax findings on the samples of public guides, and the planted typos found.

Each sample that passes gets one seeded typo, if it has a place for one: a `)` is dropped or a
comma is doubled. Guides have real mistakes too, so not every flagged sample is a false alarm.
"""

import random
import re
import textwrap
import tomllib
from collections import Counter
from pathlib import Path
from typing import Any

from checking import check, fence, print_header, print_row, share
from repositories import fetch

GUIDES = Path(__file__).resolve().parent / "guides.toml"
RULES = ("sample-syntax", "sample-unclosed", "sample-name")
FENCE = re.compile(r"^( *)```(?P<label>\w+)(?P<words>.*)\n(?P<code>(?:.*\n)*?)\1```", re.MULTILINE)
# After an elision, or in text that runs over several lines, an edit may not be a mistake.
ELISIONS_AND_LONG_TEXT = ("...", "…", "/*", '"""', "'''", "`", "<<<", "</")
STRINGS_AND_COMMENTS = ('"', "'", "#", "//")
TYPOS = {re.compile(r"\b\)"): "", re.compile(r"\b,(?= \w+\))"): ",,"}


def samples_in(chapter: str, labels: list[str]) -> list[str]:
    """Leaves out includes, and samples that the guide marks as not compiling."""
    return [
        textwrap.dedent(match["code"])
        for match in FENCE.finditer(chapter)
        if match["label"].lower() in labels
        and "{{#" not in match["code"]
        and not re.search("ignore|fail", match["words"])
    ]


def versions_with_a_typo(code: str) -> list[str]:
    if any(marker in code for marker in ELISIONS_AND_LONG_TEXT):
        return []
    return [
        code[: place.start()] + replacement + code[place.end() :]
        for line in re.finditer(".+", code)
        if not any(marker in line[0] for marker in STRINGS_AND_COMMENTS)
        for pattern, replacement in TYPOS.items()
        for place in pattern.finditer(code, line.start(), line.end())
    ]


def check_samples(
    patternbook: str, language: str, chapters: list[list[str]]
) -> list[tuple[str, bool]]:
    """Each sample, and whether it has a finding. Prose stands between a chapter's samples."""
    blocks = [["Prose.\n\n" + fence(language, code) for code in chapter] for chapter in chapters]
    results = check(patternbook, ["".join(chapter) for chapter in blocks])
    samples = []
    for codes, texts, result in zip(chapters, blocks, results, strict=True):
        lines = [each["line"] for each in result.findings if each["rule"] in RULES]
        end = 0
        for code, text in zip(codes, texts, strict=True):
            start, end = end, end + text.count("\n")
            samples.append((code, any(start < line <= end for line in lines)))
    return samples


def count_findings(patternbook: str, clones: Path, guide: dict[str, Any]) -> Counter[str]:
    language = guide["labels"][0]
    texts = fetch(clones, guide["repository"], guide["commit"]).read_all(guide["chapters"])
    chapters = [codes for text in texts if (codes := samples_in(text, guide["labels"]))]
    samples = check_samples(patternbook, language, chapters)
    passed = [code for code, is_flagged in samples if not is_flagged]
    # A seed for each sample keeps the other typos the same when one sample starts to pass.
    planted = [
        [random.Random(code).choice(versions)]
        for code in passed
        if (versions := versions_with_a_typo(code))
    ]
    found = sum(is_flagged for _, is_flagged in check_samples(patternbook, language, planted))
    return Counter(
        samples=len(samples), flagged=len(samples) - len(passed), planted=len(planted), found=found
    )


def measure_typos(patternbook: str, clones: Path, languages: list[str]) -> None:
    def report(language: str, name: str, row: Counter[str]) -> None:
        flagged, found = share(row["flagged"], row["samples"]), share(row["found"], row["planted"])
        print_row([language, name, flagged, found])

    print_header("Language", "Guide", "Samples flagged", "Typos found")
    total = Counter[str]()
    for guide in tomllib.loads(GUIDES.read_text(encoding="utf-8"))["guides"]:
        if guide["labels"][0] in languages:
            row = count_findings(patternbook, clones, guide)
            report(guide["labels"][0], guide["repository"], row)
            total += row
    report("All", "", total)
