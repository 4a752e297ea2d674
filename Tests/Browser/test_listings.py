"""Roles, smells, callouts and class diagrams, in the site and in the exports."""

import zipfile

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

ROLES = """---
pattern: delegate
---
# Kettle

```swift group=tea
protocol KettleDelegate: AnyObject { func didBoil() }

final class Kettle {
    weak var delegate: KettleDelegate?  // <1>
    private var litres = 1.5

    func boil() {
        delegate?.didBoil()
    }
}
```

1. Weak, or neither is freed.

```swift group=tea diagram
final class Cook: KettleDelegate {
    func didBoil() { print("tea") }
}
```

It prints:

```output
tea
```

```swift group=tea title="An aside"
struct Toaster {}
```

```swift smell=strong-delegate title="A leak"
protocol OvenDelegate: AnyObject { func didBake() }
final class Oven {
    var delegate: OvenDelegate?
}
```
"""

TABS = """---
pattern: singleton
checked-languages: [kotlin]
---
# Clock

```swift tab
final class Clock {
    static let shared = Clock()
    private init() {}
}
```

```kotlin tab
object Watch { var time = 0 }
```

Both print:

```output
noon
```
"""

BOOK = {"roles.md": ROLES, "tabs.md": TABS}


@pytest.fixture(scope="module")
def site(build):
    return build(BOOK).as_uri()


def lit(page):
    return [text.strip() for text in page.locator(".pb-lit").all_inner_texts()]


def label(page, role):
    return page.locator(f".pb-label[data-pb-text='{role}']")


def test_a_role_is_labelled_in_the_colour_of_its_box_without_scripts(visit, site):
    page = visit(site + "/roles.html", java_script_enabled=False)
    hue = "element => getComputedStyle(element).getPropertyValue('--hue')"
    hues = set()
    for role, name in [("Delegator", "Kettle"), ("Delegate", "Cook")]:
        assert label(page, role).bounding_box()["width"] > 40
        assert f"class {name}" in label(page, role).locator("..").inner_text()
        box = page.locator(".pb-type", has=page.get_by_text(name, exact=True)).first
        assert label(page, role).evaluate(hue) == box.evaluate(hue)
        hues.add(box.evaluate(hue))
    assert len(hues) == 2


def test_pointing_at_a_role_or_focusing_it_lights_its_lines(visit, site):
    page = visit(site + "/roles.html")
    lines = ["final class Kettle {", "weak var delegate: KettleDelegate?", "delegate?.didBoil()"]
    kettle = page.locator(".pb-class-diagram a[href='#pb-type-Kettle']").first
    for trigger in [label(page, "Delegator"), page.locator("dt", has_text="Delegator"), kettle]:
        trigger.hover()
        assert lit(page) == lines
        page.mouse.move(0, 0)
        assert lit(page) == []
    label(page, "Delegator").focus()
    assert lit(page) == lines
    page.locator(".pb-verified").get_by_role("link", name="Cook").focus()
    assert lit(page) == ["final class Cook: KettleDelegate {"]


def test_the_roles_follow_the_output_of_the_fence_that_has_the_diagram(visit, site):
    page = visit(site + "/roles.html")
    expect(page.locator(".pb-output + .pb-verified + .pb-diagram")).to_be_visible()
    expect(page.locator(".pb-diagram ~ .pb-sample")).to_have_count(2)


def test_the_roles_follow_the_chosen_tab(visit, site):
    page = visit(site + "/tabs.html")
    shown = page.locator(".pb-output ~ * .pb-verified:visible")
    expect(shown).to_contain_text("Clock")
    page.get_by_role("tab", name="Kotlin").click()
    expect(shown).to_contain_text("Watch")
    page = visit(site + "/tabs.html", java_script_enabled=False)
    expect(page.locator(".pb-tab-panel > .pb-tab-label:visible")).to_have_text(["Swift", "Kotlin"])


def test_a_smell_marks_its_line(visit, site):
    page = visit(site + "/roles.html")
    expect(page.locator(".pb-smelly")).to_have_text(["var delegate: OvenDelegate?"])
    page.get_by_role("link", name="Smell: strong delegate").focus()
    assert lit(page) == ["var delegate: OvenDelegate?"]


def test_a_callout_leads_to_its_item_and_is_not_copied(visit, site):
    page = visit(site + "/roles.html", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("link", name="Note 1").click()
    expect(page.locator(":target")).to_have_text("Weak, or neither is freed.")
    sample = page.locator(".pb-sample").first
    sample.hover()
    sample.get_by_role("button", name="Copy").click()
    expect(sample.get_by_role("status")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "final class Kettle {\n    weak var delegate: KettleDelegate?\n" in copied


def test_a_class_diagram_shows_the_other_members_on_request(visit, site):
    page = visit(site + "/roles.html", java_script_enabled=False)
    expect(page.locator("svg text:visible", has_text="boil()").first).to_be_visible()
    litres = page.locator("svg text", has_text="litres")
    expect(litres).to_be_hidden()
    page.get_by_text("Show all members").click()
    expect(litres).to_be_visible()


@pytest.mark.parametrize(("scheme", "width"), [("light", 1400), ("dark", 390)])
def test_lit_lines_are_accessible(visit, host, build, scheme, width):
    page = visit(host(build(BOOK)) + "roles.html", width=width, color_scheme=scheme)
    label(page, "Delegator").focus()
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def test_the_exports_have_labels_and_callouts(visit, export, write_book, assert_valid):
    book = write_book(BOOK)
    epub = export("epub", book)
    assert_valid(epub)
    with zipfile.ZipFile(epub) as archive:
        text = archive.read("book/c1.xhtml").decode()
    assert ">Delegator</span>" in text and 'href="#c1-pb-callout-1-1">1</a>' in text
    page = visit(export("html", book).as_uri())
    label(page, "Delegate").hover()
    assert lit(page) == ["final class Cook: KettleDelegate {"]
