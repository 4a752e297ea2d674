"""A step's change and stepping through a trace."""

import zipfile

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

TRACE = """# Tea

```python run group=tea
class Cook:
    def did_boil(self):
        print("tea")

class Kettle:
    def __init__(self, cook: Cook):
        self.cook = cook

    def heat(self):
        pass

    def switch_on(self):
        self.heat()
        self.cook.did_boil()

    def keep_warm(self):
        self.heat()  # gently

kettle = Kettle(Cook())
kettle.switch_on()
kettle.keep_warm()
```

```mermaid trace=tea
sequenceDiagram
    actor Main
    Main->>+Kettle: switch_on()
    Kettle->>Kettle: heat()
    Note over Kettle: it boils
    Kettle->>Cook: did_boil()
    Kettle-->>-Main: done
    Main->>+Kettle: keep_warm()
    Kettle->>Kettle: heat()
    deactivate Kettle
```
"""

CALLS = [
    "kettle.switch_on()",
    "self.heat()",
    "self.cook.did_boil()",
    "kettle.keep_warm()",
    "self.heat()  # gently",
]

BEFORE = """def cost(tons):
    return tons + tons

def tax(amount):
    return amount // 5

def total(tons):
    return cost(tons) + tax(cost(tons))

print(total(4))
"""

STEP = """# Step

```python after=z.md#before
def cost(tons):
    return 2 * tons  # <1>
```

1. Once is enough.
"""

BOOK = {
    "book.yml": "checked-languages: [python]\n",
    "a.md": TRACE,
    "step.md": STEP,
    "z.md": f"# Z\n\n```python name=before\n{BEFORE}```\n",
}


@pytest.fixture(scope="module")
def site(build):
    return build(BOOK)


def lit(page):
    return [text.strip() for text in page.locator(".pb-lit").all_inner_texts()]


def test_a_step_shows_its_change_and_offers_the_whole_program(visit, site):
    page = visit((site / "step.html").as_uri(), permissions=["clipboard-read", "clipboard-write"])
    step = page.locator(".pb-step")
    expect(step.locator("del")).to_have_text(["return tons + tons"])
    expect(step.locator("ins")).to_have_text(["return 2 * tons"])
    expect(step.locator(".pb-unchanged")).to_have_count(1)
    expect(step.get_by_text("print")).to_be_hidden()
    step.get_by_text("The whole program at this step").click()
    expect(step.get_by_text("print")).to_be_visible()
    step.get_by_role("button", name="Copy").click()
    expect(step.get_by_role("status")).to_have_text("Copied")
    whole = BEFORE.replace("tons + tons", "2 * tons")
    assert page.evaluate("navigator.clipboard.readText()") == whole
    step.get_by_role("link", name="Note 1").click()
    expect(page.locator(":target")).to_have_text("Once is enough.")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_step_is_accessible(visit, host, site, scheme):
    page = visit(host(site) + "step.html", color_scheme=scheme)
    page.get_by_text("The whole program at this step").click()
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def test_an_epub_shows_the_change(export, write_book, assert_valid):
    epub = export("epub", write_book(BOOK))
    assert_valid(epub)
    with zipfile.ZipFile(epub) as archive:
        text = "".join(archive.read(name).decode() for name in archive.namelist())
    assert text.count("<del ") == 1 and text.count("<ins ") == 1


def test_each_call_lights_its_arrow_and_its_line(visit, address_of, site):
    page = visit(address_of(site) + "a.html")
    for number, line in enumerate(CALLS, 1):
        page.get_by_role("button", name="Next call").click()
        assert lit(page) == [line]
        expect(page.locator(".pb-stepper pre")).to_have_text(line)
        method = line.split(".")[-1].split()[0]
        expect(page.locator(".pb-stepper [role=status]")).to_have_text(f"{number} / 5: {method}")
        arrow = page.locator(".call.pb-current").bounding_box()
        drawing = page.locator(".pb-drawing").bounding_box()
        bottom = min(
            drawing["y"] + drawing["height"], page.locator(".pb-stepper").bounding_box()["y"]
        )
        assert arrow["y"] > 0 and arrow["y"] + arrow["height"] <= bottom
    expect(page.get_by_role("button", name="Next call")).to_be_disabled()


def test_arrow_keys_step_and_do_not_turn_the_page(visit, host, site):
    page = visit(host(site) + "a.html", width=390, color_scheme="dark")
    page.get_by_role("button", name="Next call").focus()
    for key in ["ArrowRight"] * 3 + ["ArrowLeft"]:
        page.keyboard.press(key)
    assert lit(page) == [CALLS[1]] and page.url.endswith("a.html")
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def test_only_a_page_with_a_trace_loads_its_script(visit, site):
    for name, count in [("a.html", 1), ("z.html", 0)]:
        page = visit((site / name).as_uri())
        expect(page.locator("script[src$='trace.js']")).to_have_count(count)
