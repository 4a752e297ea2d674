"""Times patternbook: building beside Hugo, testing samples, searching, previewing and editing."""

import argparse
import subprocess
import tempfile
from pathlib import Path

from books import REPOSITORY, own_sections, write_large_book
from builds import compare
from editing import time_editing
from growth import time_growth
from options import common_parser
from preview import time_preview
from public_books import PUBLIC_BOOKS
from samples import time_testing
from search import QUERIES, time_searching

BENCHMARKS = ("build", "growth", "test", "search", "preview", "edit")


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = common_parser(__doc__)
    parser.add_argument("--only", choices=BENCHMARKS, nargs="+", default=BENCHMARKS)
    parser.add_argument(
        "--chapters", type=positive, default=1000, help="of the generated book (%(default)s)"
    )
    parser.add_argument("--samples", type=positive, default=100, help="to test (%(default)s)")
    parser.add_argument(
        "--runs", type=positive, default=3, help="of each build, test and query (%(default)s)"
    )
    parser.add_argument("--saves", type=positive, default=15, help="in each preview (%(default)s)")
    parser.add_argument("--edits", type=positive, default=5000, help="in the editor (%(default)s)")
    parser.add_argument(
        "--book",
        type=Path,
        help="preview a copy of this folder, not our book and the generated one",
    )
    parser.add_argument(
        "--text", choices=PUBLIC_BOOKS, help="time `build` on sections of this public book"
    )
    return parser.parse_args()


def time_building(options: argparse.Namespace, book: Path) -> None:
    build = [options.patternbook, "build"]
    if options.text:
        # Sections that were written for different chapters may give warnings when they are joined.
        sections = PUBLIC_BOOKS[options.text].sections(options.patternbook, options.clones)
    else:
        sections = own_sections()
        build.append("--strict")
    write_large_book(book, options.chapters, sections)
    compare(build, book, options.chapters, options.runs)


def main() -> None:
    options = parse_arguments()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        if "build" in options.only:
            time_building(options, scratch / "build")
        if "growth" in options.only:
            time_growth(options.patternbook, scratch / "growth", options.chapters, options.runs)
        if "test" in options.only:
            time_testing(options.patternbook, scratch / "test", options.samples, options.runs)
        if "search" in options.only:
            write_large_book(scratch / "search", options.chapters, own_sections())
            subprocess.run(
                [options.patternbook, "build", "--quiet", scratch / "search"], check=False
            )
            time_searching(scratch / "search/site", QUERIES, options.runs)
        if "edit" in options.only:
            time_editing(
                options.patternbook,
                scratch / "edit",
                options.chapters,
                options.edits,
                options.saves,
            )
        if "preview" in options.only:
            if options.book:
                books = [options.book.resolve()]
            else:
                books = [REPOSITORY, scratch / f"{options.chapters} chapters"]
                write_large_book(books[1], options.chapters, own_sections())
            for number, book in enumerate(books):
                time_preview(
                    options.patternbook, book, scratch / f"preview-{number}", options.saves
                )


if __name__ == "__main__":
    main()
