"""A step's change and stepping through a trace."""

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

BOOK = {"book.yml": "checked-languages: [python]\n", "a.md": TRACE, "z.md": "# Z\n"}


@pytest.fixture(scope="module")
def site(build):
    return build(BOOK)


def lit(page):
    return [text.strip() for text in page.locator(".pb-lit").all_inner_texts()]


def test_each_call_lights_its_arrow_and_its_line(visit, address_of, site):
    page = visit(address_of(site) + "a.html")
    for number, line in enumerate(CALLS, 1):
        page.get_by_role("button", name="Next call").click()
        assert lit(page) == [line]
        expect(page.locator(".pb-stepper pre")).to_have_text(line)
        method = line.split(".")[-1].split()[0]
        expect(page.locator(".pb-stepper [role=status]")).to_have_text(f"{number} / 5: {method}")
        expect(page.locator(".call.pb-current")).to_have_count(1)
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
