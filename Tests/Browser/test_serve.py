"""`patternbook serve`, as an author with an editor and a browser meets it."""

import http.client
import queue
import re
import shutil
import signal
import socket
import subprocess
import threading
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

LONG_TEXT = "".join(f"Paragraph {number}.\n\n" for number in range(200))
BOOK = {
    "book.yml": "title: First title\n",
    "content/README.md": "# Home\n\nWelcome.\n",
    "content/a.md": "# A\n\nFirst draft.\n\n" + LONG_TEXT,
    "content/b.md": "# B\n\n```swift\n{{#include ../code/b.swift}}\n```\n",
    "code/b.swift": "let first = 1\n",
}
BROKEN_SAMPLE = '# A\n\n```swift\nlet = "<img src=x onerror=alert(1)>"\n```\n'


class Preview:
    def __init__(self, patternbook, book):
        self.book = book
        self.process = subprocess.Popen(
            [patternbook, "serve", book, "--port", "0"], stderr=subprocess.PIPE, text=True
        )
        self.lines = queue.Queue()
        threading.Thread(
            target=lambda: [self.lines.put(line) for line in self.process.stderr], daemon=True
        ).start()

    def wait_until_serving(self):
        self.address = self.wait_for(r"http://127\.0\.0\.1:\d+/")
        self.port = urlsplit(self.address).port

    def wait_for(self, pattern):
        """The next text in the terminal that matches."""
        while not (match := re.search(pattern, self.lines.get(timeout=30))):
            pass
        return match[0]

    def get(self, path, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=10)
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode()

    def save(self, name, text):
        save(self.book, name, text)


def save(book, name, text):
    (book / name).parent.mkdir(parents=True, exist_ok=True)
    (book / name).write_text(text, encoding="utf-8")


@pytest.fixture
def serve(patternbook, tmp_path):
    previews = []

    def serve(files):
        for name, text in files.items():
            save(tmp_path / "book", name, text)
        previews.append(Preview(patternbook, tmp_path / "book"))
        previews[-1].wait_until_serving()
        return previews[-1]

    yield serve
    for preview in previews:
        preview.process.terminate()
        preview.process.wait(10)


@pytest.fixture
def preview(serve):
    return serve(BOOK)


@pytest.fixture
def tab(browser):
    """Unlike `visit`, it lets a page be missing, and its tabs share one browser profile."""
    context = browser.new_context()
    expect.set_options(timeout=15_000)

    def tab(url):
        page = context.new_page()
        page.goto(url)
        return page

    yield tab
    context.close()


def test_a_save_reloads_the_page_at_the_same_place(preview, visit):
    page = visit(preview.address + "a.html")
    page.evaluate("scrollTo({top: 3000, behavior: 'instant'})")
    for draft in ("Second", "Third"):
        preview.save("content/a.md", f"# A\n\n{draft} draft.\n\n" + LONG_TEXT)
        expect(page.locator("main")).to_contain_text(f"{draft} draft")
        page.wait_for_load_state()
        assert page.evaluate("scrollY") == 3000


def test_a_save_by_rename_is_seen(preview, tab):
    page = tab(preview.address + "a.html")
    preview.save("content/.a.md.tmp", "# A\n\nRenamed into place.\n")
    (preview.book / "content/.a.md.tmp").replace(preview.book / "content/a.md")
    expect(page.locator("main")).to_contain_text("Renamed into place")


@pytest.mark.parametrize(
    ("name", "text", "shown"),
    [
        ("code/b.swift", "let second = 2\n", "let second"),
        ("book.yml", "title: Second title\n", "Second title"),
        ("templates/chapter.mustache", "<p>Own template {{page.title}}</p>", "Own template B"),
    ],
)
def test_whatever_a_page_is_made_from_is_watched(preview, tab, name, text, shown):
    page = tab(preview.address + "b.html")
    preview.save(name, text)
    expect(page.locator("body")).to_contain_text(shown)


def test_an_edited_style_sheet_or_image_shows_at_once(serve, tab):
    image = '<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="9"/>'
    preview = serve(
        BOOK | {"content/c.md": "# C\n\n![A bar](bar.svg)\n", "content/bar.svg": image.format(10)}
    )
    page = tab(preview.address + "c.html")
    for size in (20, 30):
        preview.save("templates/assets/custom.css", f"main h1 {{ font-size: {size}px !important }}")
        expect(page.locator("main h1")).to_have_css("font-size", f"{size}px")
        preview.save("content/bar.svg", image.format(size))
        expect(page.get_by_alt_text("A bar")).to_have_js_property("naturalWidth", size)


def test_a_chapter_comes_and_goes(preview, tab):
    page = tab(preview.address + "part/c.html")
    expect(page.locator("h1")).to_have_text("No such page")
    preview.save("content/part/c.md", "# Newcomer\n")
    expect(page.locator("h1")).to_contain_text("Newcomer")
    shutil.rmtree(preview.book / "content/part")
    expect(page.locator("h1")).to_have_text("No such page")


def test_a_build_between_a_pages_load_and_its_connection_is_not_missed(preview, tab):
    page = tab(preview.address)

    def save_first(route):
        preview.save("content/a.md", BROKEN_SAMPLE + "\nSaved meanwhile.\n")
        preview.wait_for("sample-syntax")
        route.continue_()

    page.route("**/preview.js*", save_first, times=1)
    page.goto(preview.address + "a.html", wait_until="commit")
    expect(page.locator("main")).to_contain_text("Saved meanwhile")


def test_many_tabs_all_load_and_reload(preview, tab):
    pages = [tab(preview.address) for _ in range(8)]
    preview.save("content/README.md", "# Home\n\nChanged.\n")
    for page in pages:
        expect(page.locator("main")).to_contain_text("Changed")


def test_findings_are_shown_as_text_until_dismissed_or_mended(preview, tab):
    page = tab(preview.address)
    findings = page.get_by_role("region", name="Findings")
    preview.save("content/a.md", BROKEN_SAMPLE)
    preview.wait_for(r"a\.md:4:\d+: error: .*\[sample-syntax\]")
    expect(findings).to_contain_text("a.md:4")
    expect(findings).to_contain_text("<img src=x")
    assert findings.locator("img").count() == 0

    page.get_by_role("button", name="Dismiss").click()
    expect(findings).to_have_count(0)
    preview.save("content/a.md", "# A\n\n[gone](gone.md)\n")
    expect(findings).to_contain_text("link-broken")
    preview.save("content/a.md", "# Mended\n")
    expect(page.locator("body")).to_contain_text("Mended")
    expect(findings).to_have_count(0)


def test_a_broken_book_yml_is_survived_from_the_start_and_later(serve, tab):
    preview = serve(BOOK | {"book.yml": "title: [\n"})
    page = tab(preview.address + "a.html")
    findings = page.get_by_role("region", name="Findings")
    expect(findings).to_contain_text("book.yml")
    preview.save("book.yml", "title: Mended\n")
    expect(page.locator("main")).to_contain_text("First draft")
    preview.save("book.yml", "title: [\n")
    expect(findings).to_contain_text("book.yml")
    expect(page.locator("main")).to_contain_text("First draft")


def test_only_the_site_is_served_and_only_to_this_machine(preview):
    assert preview.get("/a.html")[0] == 200
    assert preview.get("/a.html", Host="example.test")[0] == 403
    for path in ("/book.yml", "/../book.yml", "/%2e%2e/book.yml", f"/../..{preview.book}/book.yml"):
        assert preview.get(path)[0] == 404


def test_a_busy_port_is_named(patternbook, preview):
    command = [patternbook, "serve", preview.book, "--port", str(preview.port)]
    second = subprocess.run(command, capture_output=True, text=True, timeout=30, check=False)
    assert second.returncode == 2
    assert f"port {preview.port} is already in use" in second.stderr


def test_ctrl_c_stops_it_with_a_page_open(preview, tab):
    page = tab(preview.address)
    preview.save("content/README.md", "# Home\n\nConnected.\n")
    expect(page.locator("main")).to_contain_text("Connected")
    preview.process.send_signal(signal.SIGINT)
    assert preview.process.wait(10) in (0, 130, -signal.SIGINT)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", preview.port))


def test_the_reload_script_never_reaches_a_published_site(patternbook, preview):
    assert "preview.js" in preview.get("/")[1]
    subprocess.run([patternbook, "build", preview.book], check=True, timeout=60)
    pages = list(preview.book.rglob("*.html"))
    assert pages
    assert not [page for page in pages if "preview.js" in page.read_text(encoding="utf-8")]


def test_search_finds_what_was_just_saved(preview, tab):
    page = tab(preview.address + "a.html")
    for word in ("lighthouse", "breakwater"):
        preview.save("content/a.md", f"# A\n\nA {word}.\n")
        expect(page.locator("main")).to_contain_text(word)
        page.wait_for_load_state()
        page.keyboard.press("/")
        page.locator("#pb-query").fill(word)
        expect(page.locator("#pb-results a")).to_contain_text([word])


def test_sources_outside_the_book_are_watched(serve, tmp_path):
    save(tmp_path, ".git/HEAD", "")
    save(tmp_path, "src/Gate.swift", "struct Gate { var height = 1 }\n")
    chapter = "# A\n\n```swift\nstruct Gate { var height = 1 }\nstruct Lock { var size = 1 }\n```\n"
    save(tmp_path, "src/Lock.swift", "struct Lock { var size = 1 }\n")
    preview = serve({"book.yml": "sources: ../src\n", "a.md": chapter})
    save(tmp_path, "src/Gate.swift", "struct Gate { var height = 2 }\n")
    preview.wait_for("sample-drift")
    save(tmp_path, "src/Gate.swift", "struct Gate { var height = 1 }\n")
    preview.wait_for("no findings")
    (tmp_path / "src/Lock.swift").unlink()
    preview.wait_for("sample-drift")
    save(tmp_path, "src/moved/Lock.swift", "struct Lock { var size = 1 }\n")
    preview.wait_for("no findings")


def test_the_full_text_follows_a_save(serve):
    preview = serve(BOOK)
    preview.save("content/a.md", "# A\n\nSecond draft.\n")
    preview.wait_for("Built")
    assert "Second draft" in preview.get("/llms-full.txt")[1]
