#!/usr/bin/env python3
"""Measures first queries on a built site, opened from disk in Chromium.

Each run has a new browser context, so the bytes and the time include loading the engine.
"""

import argparse
import shutil
import statistics
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from playwright.sync_api import Browser, sync_playwright

QUERIES = ["closure", "the", "s", "con", "view model", "protocol type constraint"]
QUERIES += ["a s t", "ViewController", "zzzz"]
QUERIES += ["singelton", "observing", "behavior", "mvvm vs mvc", "dependancy injektion"]

FIRST_QUERY = """async (text) => {
  const start = performance.now();
  const engine = Object.assign(document.createElement("script"), { src: "pb/search.js" });
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(engine, { onload, onerror }));
  });
  const results = await pbSearch.query(text, "");
  return [results.length, performance.now() - start];
}"""


class Run(NamedTuple):
    results: int
    files: int
    size: int
    milliseconds: float


def first_query(browser: Browser, site: Path, text: str) -> Run:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((site / "index.html").as_uri(), wait_until="networkidle")
        urls: list[str] = []
        page.on("request", lambda request: urls.append(request.url))
        results, milliseconds = page.evaluate(FIRST_QUERY, text)
    size = sum(Path(url2pathname(urlsplit(url).path)).stat().st_size for url in urls)
    return Run(results, len(urls), size, milliseconds)


def time_searching(site: Path, queries: list[str], count: int) -> None:
    print(f"{'query':28}{'results':>8}{'files':>7}{'bytes':>10}{'ms':>7}")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )
        for text in queries:
            runs = [first_query(browser, site, text) for _ in range(count)]
            median = statistics.median(run.milliseconds for run in runs)
            print(f"{text:28}{runs[0].results:8}{runs[0].files:7}{runs[0].size:10,}{median:7.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="the folder that `patternbook build` wrote")
    parser.add_argument("queries", nargs="*", default=QUERIES)
    parser.add_argument(
        "--runs", type=int, default=5, help="for each query; the median time is printed"
    )
    options = parser.parse_args()
    time_searching(options.site.resolve(), options.queries, options.runs)


if __name__ == "__main__":
    main()
