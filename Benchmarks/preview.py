"""Times `patternbook serve` from saving a chapter to its reloaded page in Chromium."""

import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

BOOK_PARTS = ("content", "patterns", "static", "templates")
PAUSE_MILLISECONDS = 500
# The page reads the clock itself, so that Playwright's polling is not part of the time.
NOTE_FIRST_FRAME = (
    "addEventListener('load', () => requestAnimationFrame(() => { window.shownAt = Date.now(); }))"
)
TIME_SHOWN = "text => document.querySelector('main')?.textContent.includes(text) && window.shownAt"


def copy_book(book: Path, copy: Path) -> None:
    """A book with a content folder may share its root with much else, as ours does with .build."""
    if not (book / "content").is_dir():
        shutil.copytree(book, copy, ignore=shutil.ignore_patterns(".*", "site"))
        return
    for part in BOOK_PARTS:
        if (book / part).is_dir():
            shutil.copytree(book / part, copy / part)
    if (book / "book.yml").is_file():
        shutil.copy(book / "book.yml", copy)


def middle_chapter(book: Path) -> tuple[Path, str]:
    """Its file and its URL."""
    content = next((book / name for name in ("content", "src") if (book / name).is_dir()), book)
    files = sorted(
        file
        for file in content.rglob("*.md")
        if file.stem.lower() not in ("readme", "index", "summary")
    )
    if not files:
        sys.exit("The book has no chapter to edit.")
    file = files[len(files) // 2]
    return file, file.relative_to(content).with_suffix(".html").as_posix()


@contextmanager
def serving(patternbook: str, book: Path) -> Iterator[str]:
    with tempfile.NamedTemporaryFile() as log:
        server = subprocess.Popen([patternbook, "serve", book, "--port", "0"], stderr=log)
        try:
            while not (
                url := re.search(r"http://127\.0\.0\.1:\d+/", printed := Path(log.name).read_text())
            ):
                if server.poll() is not None:
                    sys.exit(f"{printed}\nThe preview did not start.")
                time.sleep(0.05)
            yield url[0]
        finally:
            server.terminate()
            server.wait()


def time_save(page: Page, chapter: Path, text: str) -> float:
    """In milliseconds, to the first frame after the new page has loaded."""
    page.wait_for_timeout(PAUSE_MILLISECONDS)
    saved_at = time.time() * 1000
    with chapter.open("a", encoding="utf-8") as file:
        file.write(f"\n{text}\n")
    return float(page.wait_for_function(TIME_SHOWN, arg=text, polling=100).json_value()) - saved_at


def time_preview(patternbook: str, book: Path, copy: Path, saves: int) -> None:
    copy_book(book, copy)
    chapter, url = middle_chapter(copy)
    print(f"Previewing {book.name}, {saves} saves of {chapter.relative_to(copy)}")
    with serving(patternbook, copy) as root, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.add_init_script(NOTE_FIRST_FRAME)
        page.goto(root + url)
        times = [time_save(page, chapter, f"Added line {number}.") for number in range(saves)]
    median = statistics.median(times)
    print(f"  save to reloaded page: median {median:.0f} ms, slowest {max(times):.0f} ms")
