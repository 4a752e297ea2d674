"""Builds books with the binary that PATTERNBOOK names, and opens them in Chromium from disk and
from a sub-path.
"""

import functools
import os
import shutil
import subprocess
import tempfile
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

HERE = Path(__file__).resolve().parent


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def patternbook():
    if "PATTERNBOOK" not in os.environ:
        pytest.exit("Set PATTERNBOOK to the path of a patternbook binary.", returncode=2)
    return Path(os.environ["PATTERNBOOK"]).resolve()


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    """The folder that every site is built under."""
    return tmp_path_factory.mktemp("sites")


@pytest.fixture(scope="session")
def write_book(tmp_path_factory):
    """write_book(files) gives a folder with those texts in it."""

    def write_book(files):
        book = tmp_path_factory.mktemp("book")
        for name, text in files.items():
            (book / name).parent.mkdir(parents=True, exist_ok=True)
            (book / name).write_text(text, encoding="utf-8")
        return book

    return write_book


@pytest.fixture(scope="session")
def build(patternbook, sites, write_book):
    """build(book, *options) gives the site's folder. A book is a folder, or a dictionary of its
    files' texts.
    """

    def build(book, *options, statuses=(0,)):
        if isinstance(book, dict):
            book = write_book(book)
        site = Path(tempfile.mkdtemp(dir=sites)) / "a book"
        command = [patternbook, "build", book, "--output", site, "--no-cache", *options]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
        assert done.returncode in statuses, done.stderr
        return site

    return build


@pytest.fixture(scope="session")
def host(sites):
    """host(site) gives the site's address on loopback, which is under a sub-path and ends in a
    slash.
    """
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(QuietHandler, directory=sites)
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield (
            lambda site: (
                f"http://127.0.0.1:{server.server_port}{site.as_uri().removeprefix(sites.as_uri())}/"
            )
        )
        server.shutdown()


@pytest.fixture(params=["file", "http"])
def address_of(request, host):
    """Like `host`, but runs its test a second time with the site on disk."""
    return host if request.param == "http" else lambda site: site.as_uri() + "/"


@pytest.fixture(scope="session")
def theme_site(build):
    """The book beside this file, which uses every part of the theme."""
    return build(HERE / "book", "--strict")


@pytest.fixture
def root(address_of, theme_site):
    return address_of(theme_site)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # No name resolves, so an outside request is seen but never sent.
        options = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=options)


@pytest.fixture
def visit(browser):
    """visit(url, width=1400, **context_options) gives a page. A console error or an outside
    request fails the test.
    """
    contexts, faults = [], []

    def note_if_outside(request):
        if not request.url.startswith(("file:", "data:", "http://127.0.0.1:")):
            faults.append(f"asked for {request.url}")

    def visit(url, width=1400, **options):
        context = browser.new_context(viewport={"width": width, "height": 850}, **options)
        contexts.append(context)
        context.set_default_timeout(10_000)
        context.on("request", note_if_outside)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def export(patternbook, tmp_path):
    def export(kind, book, **environment):
        file = tmp_path / f"book.{kind}"
        file.unlink(missing_ok=True)
        command = [patternbook, "export", kind, book, "--output", file, "--no-cache"]
        done = subprocess.run(
            command, env=os.environ | environment, capture_output=True, text=True, check=False
        )
        # Other people's books have errors, and are exported all the same.
        assert done.returncode in (0, 1), done.stderr
        return file

    return export


@pytest.fixture
def assert_valid():
    """assert_valid(epub) has epubcheck judge it."""

    def assert_valid(epub):
        # So short a run does not repay the optimising compiler.
        java = ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
        command = [
            *java,
            "-jar",
            Path(shutil.which("epubcheck")).resolve(),
            "--failonwarnings",
            epub,
        ]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr

    return assert_valid
