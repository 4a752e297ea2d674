"""Times `patternbook build` beside Hugo, in turns, on one generated book.

patternbook has its full theme, search and every check on. Hugo has two bare layouts and
highlighting.
"""

import shutil
import statistics
import subprocess
import sys
from pathlib import Path

from books import chapter_file
from timing import timed

COLUMNS = ("cold (s)", "one edit (s)", "peak (MB)")


def measure(command: list[str], book: Path, chapters: int) -> tuple[float, float, float]:
    for leftover in ("site", ".patternbook", "resources"):
        shutil.rmtree(book / leftover, ignore_errors=True)
    cold = timed(command, book)
    if sum(1 for _ in book.glob("site/part-*/**/*.html")) < chapters:
        sys.exit(f"{command[0]} wrote fewer than {chapters} pages")

    chapter = book / "content" / chapter_file(0)
    original = chapter.read_bytes()
    chapter.write_bytes(original + b"\nAn added line.\n")
    edit = timed(command, book)
    chapter.write_bytes(original)
    if not any(
        b"An added line." in page.read_bytes() for page in book.glob("site/part-000/**/*.html")
    ):
        sys.exit(f"{command[0]} did not publish the edit")
    return cold.seconds, edit.seconds, cold.peak_megabytes


def compare(build: list[str], book: Path, chapters: int, runs: int) -> None:
    megabytes = sum(file.stat().st_size for file in book.glob("content/*/*.md")) / 1e6
    print(f"Building {chapters} chapters ({megabytes:.1f} MB), median of {runs}")
    tools = {"patternbook": build}
    if shutil.which("hugo"):
        tools["hugo"] = ["hugo"]
        print("Beside", subprocess.check_output(["hugo", "version"], text=True).strip())
    else:
        print("There is no hugo on PATH to compare with.")

    turns = [
        {name: measure(command, book, chapters) for name, command in tools.items()}
        for _ in range(runs)
    ]
    rows = {
        name: [statistics.median(turn[name][i] for turn in turns) for i in range(len(COLUMNS))]
        for name in tools
    }
    if "hugo" in rows:
        rows["ratio"] = [
            ours / theirs for ours, theirs in zip(rows["patternbook"], rows["hugo"], strict=True)
        ]
    print(" " * 14 + "".join(f"{column:>14}" for column in COLUMNS))
    for name, row in rows.items():
        print(f"  {name:12}" + "".join(f"{figure:14.3f}" for figure in row))
