"""How the PDF and the EPUB are set."""

import re
import subprocess
import zipfile
from pathlib import Path

from test_content import BOOK, COLUMNS

THEME_BOOK = Path(__file__).resolve().parent / "book"


def pages_of(pdf, *options):
    done = subprocess.run(
        ["pdftotext", *options, pdf, "-"], capture_output=True, text=True, check=True
    )
    return done.stdout.split("<page " if "-bbox" in options else "\f")


def test_prose_fills_the_room_that_a_diagram_leaves(export, write_book):
    diagram = '```dot title="Steps"\ndigraph { a -> b -> c -> d -> e -> f -> g }\n```\n\n'
    prose = "The keeper climbs the stairs, and counts each of them aloud. " * 4 + "\n\n"
    chapter = "# A\n\n" + "".join(prose * count + diagram for count in (2, 6, 7, 8, 9)) + prose * 6
    pages = pages_of(export("pdf", write_book({"a.md": chapter})), "-bbox")[3:-1]
    top, bottom = 0.9 * 72, 8.4 * 72
    ends = [
        max(y for y in map(float, re.findall(r'yMax="([\d.]+)"', page)) if y < bottom + 5)
        for page in pages
    ]
    assert len(ends) > 4
    assert min(ends) > top + 0.55 * (bottom - top)


def test_no_word_of_a_table_breaks(export, write_book):
    words = " ".join(pages_of(export("pdf", write_book(BOOK)))).split()
    assert [words.count(word) for word in COLUMNS] == [2] * len(COLUMNS)


def test_the_pdf_has_running_heads_and_an_index_and_no_buttons(export):
    pages = pages_of(export("pdf", THEME_BOOK), "-layout")[:-1]
    numbers = {
        name: int(re.search(rf"{name}, (\d+)", pages[-1])[1])
        for name in ("Pharos", "Tug", "strong delegate")
    }
    assert "One lamp" in pages[numbers["Pharos"] - 1]
    assert "class Tug" in pages[numbers["Tug"] - 1]
    assert "Smell: strong delegate" in pages[numbers["strong delegate"] - 1]
    assert pages[numbers["Tug"] - 1].splitlines()[0].replace(" ", "") == "KEEPINGTHELIGHTThelamp"
    assert re.search(rf"Index\D*{len(pages)}", pages[1])
    assert not re.search("Copy|Enlarge|Show hidden|What changed", "".join(pages))


def test_an_epub_names_its_chapters_author_and_indents_wrapped_code(
    export, write_book, visit, tmp_path
):
    chapter = (
        "---\nauthor: Ada\n---\n# A\n\n```text\nouter\n        inner" + " word" * 30 + "\n```\n"
    )
    with zipfile.ZipFile(export("epub", write_book({"a.md": chapter}))) as archive:
        archive.extractall(tmp_path)
    assert "<dc:creator>Ada</dc:creator>" in (tmp_path / "book/package.opf").read_text()
    page = visit((tmp_path / "book/c1.xhtml").as_uri(), width=390)
    starts = """line => {
        const range = new Range();
        range.selectNodeContents(line);
        range.setStart(line.firstChild, 8);
        return [...range.getClientRects()].map(box => box.left);
    }"""
    first, *wrapped = page.locator(".pb-line").last.evaluate(starts)
    assert wrapped and min(wrapped) > first
