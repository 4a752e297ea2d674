"""Tabs and folds."""

from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import Locator, Page, expect

Visit = Callable[..., Page]
HIDDEN_WORDS = ["Escapement", "Pendulum", "Use the funnel.", "Litres"]


def tab(page: Page, name: str, index: int = 0) -> Locator:
    return page.get_by_role("tab", name=name).nth(index)


def selected(page: Page) -> list[str]:
    return page.get_by_role("tab", selected=True).all_inner_texts()


def test_a_tab_names_its_panel_and_only_that_panel_shows(visit: Visit, root: str) -> None:
    page = visit(root + "blocks.html")
    assert selected(page) == ["Swift", "Swift"]
    expect(page.get_by_text("Escapement")).to_be_hidden()
    tab(page, "Python").click()
    panel = page.get_by_role("tabpanel", name="Python")
    expect(panel).to_contain_text("Pendulum")
    assert tab(page, "Python").get_attribute("aria-controls") == panel.get_attribute("id")
    expect(page.get_by_text("Clockwork", exact=True)).to_be_hidden()


def test_the_keyboard_moves_between_tabs_and_does_not_turn_the_page(
    visit: Visit, root: str
) -> None:
    page = visit(root + "blocks.html")
    tab(page, "Swift").focus()
    steps = [
        ("ArrowRight", "Kotlin"),
        ("End", "Python"),
        ("ArrowRight", "Swift"),
        ("ArrowLeft", "Python"),
    ]
    for key, name in [*steps, ("Home", "Swift")]:
        page.keyboard.press(key)
        expect(tab(page, name)).to_be_focused()
        assert selected(page)[0] == name
    page.keyboard.press("Tab")
    expect(page.get_by_role("tabpanel", name="Swift").first).to_be_focused()
    assert page.url == root + "blocks.html"


def test_a_choice_holds_across_the_book(
    visit: Visit, build: Callable[..., Path], address_of: Callable[[Path], str]
) -> None:
    def tabs(*names: str) -> str:
        return "".join(f'=== "{name}"\n    In {name}.\n\n' for name in names) + "---\n\n"

    book = {
        "a.md": tabs("Swift", "Go") + tabs("Mac", "Linux"),
        "b.md": tabs("C", "go") + tabs("Mac", "Linux"),
    }
    root = address_of(build(book))
    page = visit(root + "a.html")
    tab(page, "Go").click()
    tab(page, "Linux").click()
    page.goto(root + "b.html")
    assert selected(page) == ["go", "Linux"]


def test_the_chosen_tab_stays_in_place_when_those_above_change_height(
    visit: Visit, build: Callable[..., Path], host: Callable[[Path], str]
) -> None:
    lines = "Line.\n\n" * 30
    tabs = '=== "Short"\n    One.\n\n=== "Long"\n' + lines.replace("Line", "    Line")
    page = visit(host(build({"a.md": tabs + lines + tabs + lines})) + "a.html")
    lower = tab(page, "Long", 1)
    lower.scroll_into_view_if_needed()
    top = "button => button.getBoundingClientRect().top"
    before = lower.evaluate(top)
    lower.click()
    assert selected(page) == ["Long", "Long"]
    assert lower.evaluate(top) == pytest.approx(before, abs=2)


def test_a_link_opens_the_tab_and_the_fold_that_it_leads_into(visit: Visit, root: str) -> None:
    page = visit(root + "blocks.html#oil-ledger")
    expect(page.get_by_text("behind the barometer")).to_be_in_viewport()
    tab(page, "Swift", 1).click()
    page.get_by_role("link", name="the oil ledger").click()
    expect(page.get_by_text("behind the barometer")).to_be_in_viewport()
    page.get_by_role("link", name="the spare wick").click()
    expect(page.get_by_text("in the tallboy")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("start", "word"), [("text", "escapement"), ("blocks", "funnel"), ("text", "litres small")]
)
def test_a_search_result_opens_its_tab(visit: Visit, root: str, start: str, word: str) -> None:
    page = visit(f"{root}{start}.html")
    page.keyboard.press("/")
    page.keyboard.type(word)
    page.locator("#pb-results a", has_text="Blocks").first.click()
    expect(page.locator(".pb-tab").get_by_text(word.split()[0])).to_be_in_viewport()


def test_every_tab_shows_under_its_label_without_javascript(visit: Visit, root: str) -> None:
    page = visit(root + "blocks.html", java_script_enabled=False)
    for words in HIDDEN_WORDS:
        expect(page.get_by_text(words)).to_be_visible()
    expect(page.locator(".pb-tab-label:visible")).to_have_count(6)


def test_a_fold_is_as_wide_as_the_text_and_opens_by_keyboard(visit: Visit, root: str) -> None:
    page = visit(root + "blocks.html")
    width = "element => element.offsetWidth"
    assert page.locator("details", has_text="tallboy").evaluate(width) == page.locator(
        ".pb-warning"
    ).evaluate(width)
    page.get_by_text("Spares").press("Enter")
    expect(page.get_by_text("in the tallboy")).to_be_visible()


def test_print_shows_every_tab_and_fold(visit: Visit, root: str) -> None:
    page = visit(root + "blocks.html")
    page.emulate_media(media="print")
    printed = page.locator("main").inner_text()
    assert [
        words for words in [*HIDDEN_WORDS, "barometer", "tallboy"] if words not in printed
    ] == []
    expect(page.locator(".pb-tab-label:visible")).to_have_count(6)
    expect(page.locator(".pb-tab-list:visible")).to_have_count(0)


def test_an_image_for_one_scheme_follows_the_system_and_the_switch(visit: Visit, root: str) -> None:
    page = visit(root + "blocks.html", color_scheme="dark")
    shown = page.locator("main img:visible")
    expect(shown).to_have_attribute("alt", "By night")
    page.get_by_role("button", name="Dark colours").click()
    expect(shown).to_have_attribute("alt", "By day")
