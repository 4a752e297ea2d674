from playwright.sync_api import expect


def copied_from(page, sample):
    sample.hover()
    sample.get_by_role("button", name="Copy").click()
    expect(sample.get_by_role("status")).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def test_a_copy_has_no_line_numbers_and_no_deleted_lines(visit, root):
    page = visit(root + "samples.html", permissions=["clipboard-read", "clipboard-write"])
    code = copied_from(page, page.locator(".pb-sample").first)
    assert code == "struct Tide {\n    var height: Double\n    var isRising = false\n}\n"


def test_hidden_lines_are_shown_and_copied_once_revealed(visit, root):
    page = visit(root + "samples.html", permissions=["clipboard-read", "clipboard-write"])
    sample = page.locator(".pb-sample").nth(1)
    assert "let depth" not in sample.inner_text() + copied_from(page, sample)
    sample.get_by_role("button", name="Show hidden lines").click()
    expect(sample.get_by_text("let depth = 4")).to_be_visible()
    assert copied_from(page, sample).startswith("let depth = 4\n")


SESSIONS = [
    (
        "console",
        "$ make \\\n> test\nok\nada@host:~$ ls\n# whoami\nroot\n",
        "make \\\ntest\nls\nwhoami\n",
    ),
    ("sh", "# Build it\n$ make\nok\n", "make\n"),
    ("sh", "# Build it\nmake\necho $ 1\n", "# Build it\nmake\necho $ 1\n"),
    ("pycon", ">>> if a:\n...     b()\n3\n", "if a:\n    b()\n"),
    ("powershell", "PS C:\\> dir\nnone\n", "dir\n"),
    ("text", "$ 5 each\nor less\n", "$ 5 each\nor less\n"),
]


def test_a_copy_of_a_session_has_only_what_was_typed(visit, build):
    site = build({"a.md": "".join(f"```{label}\n{shown}```\n\n" for label, shown, _ in SESSIONS)})
    page = visit(site.as_uri() + "/a.html", permissions=["clipboard-read", "clipboard-write"])
    assert [copied_from(page, sample) for sample in page.locator(".pb-sample").all()] == [
        s[2] for s in SESSIONS
    ]


def test_arrow_keys_scroll_a_long_sample_and_do_not_turn_the_page(visit, root):
    page = visit(root + "samples.html", width=390)
    page.locator("pre", has_text="forecast").press("ArrowRight")
    page.wait_for_function("document.activeElement.scrollLeft > 0")
    assert page.url == root + "samples.html"
