"""What an author wrote, as a phone and a printer show it."""

import pytest
from playwright.sync_api import expect

COLUMNS = [
    "Responsibility",
    "Interchangeable",
    "Implementation",
    "Configuration",
    "Representation",
    "Collaborator",
]
CHAPTER = f"""# Title {{ .grand }}

<img src="a.svg" height="20" alt="low"> <img src="a.svg" width="100" height="20" alt="flat">
<img src="a.svg" width="2000" height="2000" alt="huge">

<img src="a.svg#gh-dark-mode-only" alt="night"> <img src="a.svg#gh-light-mode-only" alt="day">

## Wide {{ .wide }}

![one](a.svg){{ .wide }} ![two](a.svg) {{ .wide }}

An <a href="#wide">open link.

Plain words.

<details class="own" style="color: inherit"><summary>More</summary>Folded words.</details>

| {" | ".join(COLUMNS)} |
|{"---|" * len(COLUMNS)}
| {" | ".join(COLUMNS)} |
"""
BOOK = {
    "a.md": CHAPTER,
    "a.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="50"/>',
}


@pytest.fixture(scope="module")
def address(build):
    return (build(BOOK) / "a.html").as_uri()


def test_an_image_keeps_its_own_height_and_still_fits(visit, address):
    page = visit(address, width=390)
    boxes = [page.get_by_alt_text(name).bounding_box() for name in ("low", "flat", "huge")]
    assert [(box["width"], box["height"]) for box in boxes] == [(20, 20), (100, 20), (350, 350)]


@pytest.mark.parametrize(
    ("scheme", "shown", "hidden"), [("light", "day", "night"), ("dark", "night", "day")]
)
def test_an_image_in_html_is_for_one_scheme_in_the_site_and_the_export(
    visit, address, export, write_book, scheme, shown, hidden
):
    for url in (address, export("html", write_book(BOOK)).as_uri()):
        page = visit(url, color_scheme=scheme)
        expect(page.get_by_alt_text(shown)).to_be_visible()
        expect(page.get_by_alt_text(hidden)).to_be_hidden()


def test_braces_give_classes(visit, address):
    page = visit(address)
    assert "{" not in page.inner_text("main")
    expect(page.locator("h1.grand, h2.wide, img.wide")).to_have_count(4)


def test_an_unclosed_link_ends_with_its_paragraph(visit, address):
    expect(visit(address).locator("a:not(nav *, h2 *)[href='#wide']")).to_have_text(["open link."])


def test_paper_has_every_fold_and_the_whole_of_a_table(visit, address):
    page = visit(address, width=520)
    page.emulate_media(media="print")
    assert "Folded words." in page.inner_text("main")
    assert page.locator("table").evaluate("table => table.getBoundingClientRect().right") <= 520


def test_a_phone_scrolls_a_table_and_breaks_no_word(visit, address):
    table = visit(address, width=390).locator(".pb-table")
    table.press("ArrowRight")
    table.page.wait_for_function("document.activeElement.scrollLeft > 0")
    assert table.locator("td").first.bounding_box()["height"] < 50


def test_a_phone_opens_a_diagram_at_full_size(visit, root):
    page = visit(root + "patterns/lamp.html", width=390)
    figure = page.locator(".pb-diagram", has_text="A night's watch")
    figure.get_by_role("button", name="Enlarge").click()
    drawing = page.get_by_role("dialog").locator("svg")
    assert drawing.bounding_box()["width"] >= int(drawing.get_attribute("width")) > 390
    page.keyboard.press("Escape")
    expect(figure.get_by_role("button")).to_be_focused()
    page.set_viewport_size({"width": 1400, "height": 850})
    expect(page.locator(".pb-diagram").first.get_by_role("button")).to_be_hidden()


def test_without_javascript_a_tap_shows_a_diagram_at_full_size(visit, root):
    page = visit(root + "patterns/lamp.html", width=390, java_script_enabled=False)
    figure = page.locator(".pb-diagram", has_text="A night's watch")
    figure.click()
    assert figure.locator("svg").bounding_box()["width"] > 390
