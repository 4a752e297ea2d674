"""The home page, the catalogue, the key and the subject index."""

from playwright.sync_api import expect


def test_the_home_page_shows_the_parts_and_the_downloads_that_there_are(visit, build, theme_site):
    book = {
        "content/README.md": "# Book\n",
        "content/SUMMARY.md": "[Book](README.md)\n\n# First\n\n- [A](a.md)\n\n# Second\n\n- [B](b.md)\n",
        "content/a.md": "# A\n",
        "content/b.md": "# B\n",
        "static/book.epub": "epub",
    }
    site = build(book)
    page = visit(site.as_uri() + "/index.html")
    expect(page.locator(".pb-downloads a")).to_have_text(["EPUB"])
    assert (site / page.locator(".pb-downloads a").get_attribute("href")).read_text() == "epub"
    expect(page.locator(".pb-parts h3")).to_have_text(["First", "Second"])
    page.locator(".pb-parts").get_by_role("link", name="B").click()
    expect(page.locator("h1")).to_have_text("B")
    expect(visit(theme_site.as_uri() + "/index.html").locator(".pb-downloads")).to_have_count(0)


def test_a_card_has_an_intent_a_sketch_and_roles_in_words(visit, build):
    code = """
protocol Fare { var pence: Int { get } }
struct Single: Fare { let pence = 280 }
struct WithBicycle: Fare { let base: Fare; var pence: Int { base.pence + 100 } }
"""
    site = build({"a.md": f"# A\n\n```swift pattern=decorator diagram{code}```\n"})
    page = visit(site.as_uri() + "/a.html")
    assert "concrete-component" not in page.locator("main").text_content()
    expect(page.locator(".pb-verified dt")).to_have_text(
        ["Component", "Decorator", "Concrete component"]
    )
    page.locator(".pb-verified").get_by_role("link", name="Decorator").click()
    card = page.locator(".pb-catalogue > div")
    expect(card).to_contain_text("wrapping it in another")
    expect(card.locator("dd").nth(1)).to_have_text("Component Decorator Concrete component")
    expect(card.locator(".pb-sketch g")).to_have_count(3)
    # Two descents and a holding, each a line and its head.
    expect(card.locator(".pb-sketch path")).to_have_count(6)


def test_a_smell_and_a_diagram_lead_to_the_key(visit, root):
    page = visit(root + "patterns/lamp.html", java_script_enabled=False)
    page.get_by_role("link", name="Smell: strong delegate").click()
    expect(page.locator(":target + p")).to_contain_text("not weak")
    page.go_back()
    caption = page.locator(".pb-diagram figcaption").first
    expect(caption).to_contain_text("Observer: class diagram")
    caption.get_by_role("link", name="Key to the arrows").click()
    expect(page.get_by_text("inherits from")).to_be_in_viewport()


def test_the_subject_index_has_keywords_patterns_roles_and_smells(visit, root):
    page = visit(root + "text.html")
    page.get_by_role("link", name="Subject index").click()
    subjects = [
        "contract",
        "lantern",
        "Observer",
        "Pharos",
        "Singleton",
        "strong delegate",
        "subject",
    ]
    expect(page.locator("main dt")).to_have_text(subjects)
    page.locator("dt:text('strong delegate') + dd a").click()
    expect(page.locator(":target")).to_have_text("Smell: strong delegate")
