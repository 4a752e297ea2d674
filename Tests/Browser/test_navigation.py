import pytest
from playwright.sync_api import expect


def test_a_reader_goes_from_the_cover_through_the_book(visit, root):
    page = visit(root + "index.html")
    page.get_by_role("link", name="Start reading").click()
    page.wait_for_url(root + "text.html")
    for key, address in [
        ("Right", "samples.html"),
        ("Right", "patterns/lamp.html"),
        ("Left", "samples.html"),
    ]:
        page.keyboard.press("Arrow" + key)
        page.wait_for_url(root + address)
    expect(page.locator("#pb-contents [aria-current]")).to_have_text("1 Samples")


def test_the_outline_follows_the_reader_and_headings_link_to_themselves(visit, root):
    page = visit(root + "text.html")
    page.locator("#pb-outline").get_by_text("Asides").click()
    expect(page.locator("#pb-outline [aria-current]")).to_have_text("Asides")
    page.get_by_role("heading", name="Pictures", exact=True).get_by_role("link").press("Enter")
    expect(page).to_have_url(root + "text.html#pictures")


def test_a_role_leads_to_its_type_and_a_pattern_to_the_catalogue(visit, root):
    page = visit(root + "patterns/lamp.html")
    page.locator(".pb-verified").get_by_role("link", name="Beacon").click()
    expect(page.locator("pre :target")).to_have_text("Beacon")
    page.locator(".pb-verified").get_by_role("link", name="Observer").click()
    expect(page.locator("h3:target")).to_have_text("Observer")


@pytest.mark.parametrize(
    ("old", "fragment"), [("lamp.html#many-ships", "many-ships"), ("wick.html#x", "one-lamp")]
)
def test_a_redirect_keeps_the_fragment_unless_it_has_its_own(visit, root, old, fragment):
    expect(visit(root + "old/" + old)).to_have_url(f"{root}patterns/lamp.html#{fragment}")


def test_a_phone_has_the_contents_in_a_drawer(visit, root):
    page = visit(root + "text.html", width=390)
    contents = page.locator("#pb-sidebar")
    expect(contents).to_be_hidden()
    page.get_by_role("button", name="Contents").click()
    expect(contents).to_be_visible()
    page.keyboard.press("Escape")
    expect(contents).to_be_hidden()
    page.get_by_role("button", name="Contents").click()
    contents.get_by_text("The lamp").click()
    expect(page).to_have_url(root + "patterns/lamp.html")


@pytest.mark.parametrize("width", [390, 1400])
def test_without_javascript_every_chapter_is_reached(visit, root, width):
    page = visit(root + "text.html", width=width, java_script_enabled=False)
    expect(page.get_by_role("button")).to_have_count(0)
    page.get_by_role("banner").get_by_role("link", name="Contents").click()
    page.get_by_role("main").get_by_text("The lamp").click()
    page.locator("[rel=prev]").click()
    page.get_by_text("What changed from “loud”").click()
    expect(page.locator(".pb-change ins")).to_be_visible()


@pytest.fixture(scope="module")
def large_site(build):
    return build(
        {f"p{part}/c{n}.md": f"# Chapter {part}-{n}\n" for part in range(20) for n in range(25)}
    )


def test_a_large_book_loads_its_whole_contents_only_when_asked(visit, address_of, large_site):
    page = visit(address_of(large_site) + "p10/c12.html")
    links, current = page.locator("#pb-contents a"), page.locator("#pb-contents [aria-current]")
    assert links.count() < 100
    assert page.evaluate("window.pbContents") is None
    page.get_by_role("link", name="Show all chapters").click()
    expect(current).to_be_focused()
    assert links.count() >= 500

    link = links.filter(has_text="Chapter 10-14")
    place = link.bounding_box()["y"]
    link.click()
    page.wait_for_url("**/c14.html")
    expect(page.get_by_role("link", name="Show all chapters")).to_have_count(0)
    assert current.bounding_box()["y"] == pytest.approx(place, abs=1)
