"""The three exports, judged by epubcheck, a browser and Poppler."""

import base64
import os
import re
import subprocess
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

HERE = Path(__file__).resolve().parent
SHARED = os.environ.get("PATTERNBOOK_SHARED")
SHARED_BOOKS = [
    "articles",
    "swift-book",
    "swift-design-patterns",
    "swift-patterns-zh",
    "rust-patterns",
]
PIXEL = base64.b64decode("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")
UNRULY_CHAPTER = """# Façade & <T>

## Intent

A note.[^1] [On](<two %23.md#观察者>), [lost](none.md), [vague](<two %23.md#none>), [file](notes.txt), <rdar://1>,
[odd](https://example.test/a|b#c#d), [empty](), ![pixel](<a b.png>), ![gone](gone.png), ![far](OUTSIDE/far.png),
![drawn](drawn.svg), ![new](new.webp).

<center><font color=red>Old<br>style &nbsp;<a name="an anchor">here</a><p align=right><img src="a b.png" width=5%>
<table border=1><tr><td>cell<td colspan=x>cell</table><ul><ul><li>deep</ul></ul><dl><dd>alone</dl>
<svg viewBox="0 0 9 9" width=9><linearGradient id=g><stop offset=0 /></linearGradient><circle r=4 fill=url(#g) /></svg>
<math><mi>x</mi></math><details><summary>More</summary>Folded text</details>
<iframe src="OUTSIDE/frame"></iframe><link rel=stylesheet href="OUTSIDE/a.css"><p style="background:url(OUTSIDE/b)">
<meta http-equiv=refresh content="0;OUTSIDE/"><script>document.write("The script " + "ran")</script>
<div><table><tr><td>Never closed

[^1]: The first chapter's note.
"""
SVG = 'xmlns="http://www.w3.org/2000/svg"'
SAVED_SVGS = {
    name: f'<?xml version="1.0" encoding="{name}"?><svg {SVG}><text>Façade</text></svg>'.encode(
        name
    )
    for name in ("iso-8859-1", "windows-1252", "utf-16")
} | {
    "illustrator": """<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
<!ENTITY ns_svg "http://www.w3.org/2000/svg"><!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">]>
<svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" data-name="Layer 1"><switch>
<foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef/></foreignObject>
<g i:extraneous="self" id="1 Layer"><text>Façade</text></g></switch></svg>""".encode(),
    "drawio": f"""<svg {SVG} xmlns:xlink="http://www.w3.org/1999/xlink" host="app" content="&lt;mxfile/&gt;">
<g data-cell-id="0"><switch><foreignObject pointer-events="none" width="100%" height="100%">
<div xmlns="http://www.w3.org/1999/xhtml" data-drawio-colors=""><font face="Arial"><p>Façade</p></font></div>
</foreignObject><text>Fa...</text></switch></g>
<switch><g/><a xlink:href="https://example.test/" target="_blank"><text>Help</text></a></switch></svg>""".encode(),
}
PLAIN_CHAPTER = """# Two

## Intent

- [x] A note.[^1]

```swift
# let hidden = 1
print(hidden)
```

## 观察者

[^1]: The second chapter's note.
"""


@pytest.fixture(scope="module")
def outside():
    """A server that the unruly book points at. It notes who asks."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def unruly_book(tmp_path_factory, outside):
    book = tmp_path_factory.mktemp("unruly")
    files = {
        "book.yml": "title: Unruly\nauthors: [Ada]\n",
        "one.md": UNRULY_CHAPTER.replace("OUTSIDE", f"http://127.0.0.1:{outside.server_port}"),
        "two #.md": PLAIN_CHAPTER,
        "notes.txt": "notes",
        "drawn.svg": '<!DOCTYPE svg SYSTEM "svg11.dtd"><svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>',
    }
    for name, text in files.items():
        (book / name).write_text(text, encoding="utf-8")
    (book / "a b.png").write_bytes(PIXEL)
    (book / "new.webp").write_bytes(
        base64.b64decode("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==")
    )
    return book


@pytest.mark.parametrize("book", [HERE / "book", HERE.parents[1]], ids=["theme", "ours"])
def test_our_epubs_are_valid(export, assert_valid, book):
    assert_valid(export("epub", book))


def test_an_unruly_books_epub_is_valid(export, assert_valid, unruly_book):
    assert_valid(export("epub", unruly_book))


def test_svgs_as_editors_save_them_are_valid_in_an_epub(export, assert_valid, tmp_path):
    book = tmp_path / "drawn"
    book.mkdir()
    for name, content in SAVED_SVGS.items():
        (book / f"{name}.svg").write_bytes(content)
    (book / "a.md").write_text(
        "# A\n\n" + " ".join(f"![{name}]({name}.svg)" for name in SAVED_SVGS)
    )
    epub = export("epub", book)
    assert_valid(epub)
    with zipfile.ZipFile(epub) as archive:
        images = [
            archive.read(name).decode() for name in archive.namelist() if name.endswith(".svg")
        ]
    assert sum("Façade" in image for image in images) == len(SAVED_SVGS)


def test_the_single_file_holds_a_repeated_file_once(export, tmp_path, visit):
    book = tmp_path / "repeats"
    book.mkdir()
    for name, width in (("a.svg", 30), ("a~dark.svg", 40), ("b.svg", 50)):
        (book / name).write_text(
            f'<svg {SVG} width="{width}" height="9"><!--{"x" * 100_000}--></svg>'
        )
    (book / "notes.txt").write_text("y" * 100_000)
    (book / "a.md").write_text("# A\n\n" + "![a](a) ![b](b.svg) [notes](notes.txt)\n\n" * 20)
    file = export("html", book)
    assert file.stat().st_size < 700_000
    for scheme, width in (("light", 30), ("dark", 40)):
        page = visit(file.as_uri(), color_scheme=scheme, java_script_enabled=False)
        assert [image.bounding_box()["width"] for image in page.locator("main img").all()] == [
            width,
            50,
        ] * 20
    page = visit(file.as_uri())
    with page.expect_download() as download:
        page.get_by_role("link", name="notes").last.click()
    assert Path(download.value.path()).read_text() == "y" * 100_000


@pytest.mark.skipif(not SHARED, reason="PATTERNBOOK_SHARED is not set")
@pytest.mark.parametrize("name", SHARED_BOOKS)
def test_other_peoples_epubs_are_valid(export, assert_valid, name):
    assert_valid(export("epub", Path(SHARED) / "books" / name))


@pytest.mark.parametrize("kind", ["epub", "html", "pdf"])
def test_an_export_is_the_same_at_any_time_and_place(export, unruly_book, kind):
    first = export(kind, unruly_book, TZ="UTC").read_bytes()
    assert export(kind, unruly_book, TZ="Asia/Tokyo").read_bytes() == first


def test_the_single_file_stands_alone(export, unruly_book, outside, visit):
    page = visit(export("html", unruly_book).as_uri())
    ids = page.eval_on_selector_all("[id]", "all => all.map(element => element.id)")
    links = page.eval_on_selector_all(
        "a[href^='#']", "all => all.map(a => decodeURIComponent(a.hash.slice(1)))"
    )
    assert len(ids) == len(set(ids))
    assert set(links) <= set(ids)
    assert page.eval_on_selector_all("img", "all => all.map(image => image.naturalWidth)") == [
        1,
        1,
        1,
        1,
    ]
    assert page.locator("main > article").count() == 2
    assert "The script ran" not in page.inner_text("body")
    assert not outside.asked


def test_the_single_files_notes_and_buttons_work(export, unruly_book, visit):
    page = visit(export("html", unruly_book).as_uri())
    page.locator(".pb-noteref a").nth(1).click()
    expect(page.locator(":target")).to_contain_text("The second chapter's note")
    page.get_by_role("button", name="Show hidden lines").click()
    expect(page.locator(".pb-hidden")).to_be_visible()


def test_the_pdfs_contents_give_the_right_pages(export, unruly_book, outside):
    command = ["pdftotext", "-layout", export("pdf", unruly_book), "-"]
    text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    pages = text.split("\f")
    for title in ("Façade", "Two", "观察者"):
        number = int(re.search(rf"{title}\D*(\d+)", pages[1])[1])
        assert title in pages[number - 1]
        assert pages[number - 1].split()[-1] == str(number)
    assert "Folded text" in text
    assert "The script ran" not in text
    assert not outside.asked


def test_a_pdf_without_a_browser_says_what_to_install(patternbook, unruly_book, tmp_path):
    command = [patternbook, "export", "pdf", unruly_book, "--output", tmp_path / "book.pdf"]
    done = subprocess.run(
        command, env={"PATH": str(tmp_path)}, capture_output=True, text=True, check=False
    )
    assert done.returncode == 2
    assert "apt install chromium" in done.stderr
    assert not (tmp_path / "book.pdf").exists()
