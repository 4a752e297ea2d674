"""A book with translations, versions and folders as addresses."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

CODE = "```swift\nlet tide = rise(by: 2)\n```\n"
BOOK = {
    "book.yml": "addresses: folders\ntranslations: {ar: ar, de: de}\nversions: {new: ., old: ../old}\n",
    "README.md": "# Tides\n",
    "sea/state.md": "# State\n\nThe harbour wall.\n\n" + CODE,
    "sea/waves.md": "# Waves\n\nOnly here.\n",
    "de/sea/state.md": "# Zustand\n\nDie Hafenmauer.\n\n" + CODE,
    "ar/sea/state.md": "# الحالة\n\nجدار الميناء.\n\n" + CODE,
}


@pytest.fixture(scope="module")
def site(build):
    return build(BOOK, "--strict")


def test_the_switcher_keeps_the_page_without_scripts(visit, address_of, site):
    page = visit(address_of(site) + "sea/state/index.html", java_script_enabled=False)
    page.get_by_role("button", name="Language").click()
    page.get_by_role("link", name="Deutsch").click()
    expect(page.locator("h1")).to_have_text("Zustand")
    page.get_by_role("button", name="new").click()
    assert (
        page.get_by_role("link", name="old")
        .evaluate("link => link.href")
        .endswith("/old/de/sea/state/index.html")
    )


def test_each_language_searches_its_own_pages(visit, address_of, site):
    page = visit(address_of(site) + "de/index.html")
    page.keyboard.press("/")
    page.locator("#pb-query").fill("Hafenmauer")
    page.locator("#pb-results a").first.click()
    expect(page.locator("h1")).to_have_text("Zustand")


def direction(page, selector):
    return page.locator(selector).first.evaluate("element => getComputedStyle(element).direction")


def test_arabic_runs_from_the_right_and_code_from_the_left(visit, host, site):
    page = visit(host(site) + "ar/sea/state/index.html")
    assert (direction(page, "main p"), direction(page, "pre")) == ("rtl", "ltr")
    assert (
        page.locator("#pb-sidebar").bounding_box()["x"] > page.locator("main").bounding_box()["x"]
    )
    page.goto(host(site) + "ar/sea/waves/index.html")
    assert (direction(page, ".pb-fallback"), direction(page, "h1")) == ("rtl", "ltr")


@pytest.mark.parametrize("address", ["sea/state", "ar/sea/state", "de/sea/waves"])
def test_the_open_switcher_is_accessible_and_fits_a_phone(visit, host, site, address):
    page = visit(f"{host(site)}{address}/index.html", width=390)
    page.locator("[popovertarget=pb-languages]").click()
    box = page.locator("#pb-languages").bounding_box()
    assert 0 <= box["x"] <= 390 - box["width"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
