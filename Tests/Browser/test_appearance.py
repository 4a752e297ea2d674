import pytest
from playwright.sync_api import expect

LIGHT, DARK = "rgb(253, 252, 249)", "rgb(27, 26, 24)"


@pytest.mark.parametrize(("scheme", "colour"), [("light", LIGHT), ("dark", DARK)])
def test_colours_follow_the_system_without_javascript(visit, theme_site, scheme, colour):
    page = visit(
        theme_site.as_uri() + "/samples.html", color_scheme=scheme, java_script_enabled=False
    )
    expect(page.locator("body")).to_have_css("background-color", colour)
    keyword = page.locator("pre .k").first
    assert keyword.evaluate(
        "word => getComputedStyle(word).color != getComputedStyle(word.parentNode).color"
    )


def test_the_switch_is_remembered_and_pictures_follow_it(visit, root):
    page = visit(root + "text.html", color_scheme="light")
    page.get_by_role("button", name="Dark colours").click()
    page.wait_for_function("document.querySelector('main img').currentSrc.includes('dark')")
    page.locator("[rel=next]").click()
    expect(page.locator("body")).to_have_css("background-color", DARK)
    page.get_by_role("button", name="Dark colours", pressed=True).click()
    expect(page.locator("body")).to_have_css("background-color", LIGHT)
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", DARK)


def test_paper_gets_dark_text_and_no_chrome(visit, theme_site):
    page = visit(theme_site.as_uri() + "/samples.html", color_scheme="light")
    ink = page.evaluate("getComputedStyle(document.body).color")
    page.get_by_role("button", name="Dark colours").click()
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("color", ink)
    expect(page.get_by_role("navigation")).to_have_count(0)
    assert page.locator("pre", has_text="forecast").evaluate(
        "pre => pre.scrollWidth <= pre.clientWidth"
    )


@pytest.mark.parametrize("width", [320, 390, 1024, 1400])
def test_no_page_is_wider_than_the_window(visit, theme_site, width):
    page = visit("about:blank", width=width)
    for file in sorted(set(theme_site.rglob("*.html")) - set(theme_site.glob("old/*"))):
        page.goto(file.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= width, file.name


def test_a_book_sets_its_colours_words_and_direction(visit, build):
    book = {
        "book.yml": "language: ar\n",
        "content/a.md": "# A\n\n```swift\nlet a = 1\n```\n",
        "content/b.md": "# B\n",
        "templates/assets/custom.css": ":root { --pb-page: rgb(1, 2, 3); }",
        "templates/words/ar.yml": "next: التالي\n",
    }
    page = visit(build(book).as_uri() + "/a.html")
    expect(page.locator("body")).to_have_css("background-color", "rgb(1, 2, 3)")
    expect(page.locator("[rel=next]")).to_contain_text("التالي")
    expect(page.locator("h1")).to_have_css("direction", "rtl")
    expect(page.locator("pre")).to_have_css("direction", "ltr")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("h1")).to_have_text("B")


def test_all_styles_and_scripts_fit_the_budget(theme_site):
    files = [file for file in (theme_site / "pb").iterdir() if file.suffix in (".css", ".js")]
    assert 0 < sum(file.stat().st_size for file in files) <= 100_000
