"""The index that a build writes, read by the engine in a browser."""

import random
import unicodedata

import pytest

BOOK = {
    "beacon.md": (
        "# Beacon\n\nIt sends.\n\n## Example\n\nA lighthouse.\n\n## Costs\n\nA lighthouse needs a keeper.\n\n"
        "```swift\n# let concealed = 1\nlet view = SharePromptView(url: loadURL())\n```\n"
    ),
    "harbour.md": "# Harbour\n\nBeacon, beacon, beacon, for example.\n\n## A beacon at night\n\nThe Façade is größer.\n",
    "a folder/c#.md": '# Sharp\n\n## Café\n\nA quay, `"]);window.ran=1//</script>` and a jetty.\n',
    "east.md": "# 东方\n\n## 一\n\n这是观察者模式，用Swift写。\n\n## 二\n\nデリゲートのパス。\n\n## 三\n\n버튼을 누르면\n",
    "long.md": "# Long\n\n"
    + "Some filler. " * 50
    + "The anchor holds. "
    + "More filler. " * 50
    + "\n",
}


@pytest.fixture(scope="module")
def site(build):
    return build(BOOK)


def open_engine(visit, root):
    page = visit(root + "index.html")
    page.add_script_tag(url=root + "pb/search.js")
    return page


def query(page, text):
    return page.evaluate("(text) => pbSearch.query(text, '')", text)


def excerpt(result):
    return "".join(
        f"[{part['text']}]" if part["marked"] else part["text"] for part in result["excerpt"]
    )


def test_queries_find_their_sections_in_order(visit, address_of, site):
    page = open_engine(visit, address_of(site))
    expected = {
        "beacon": ["beacon.html", "harbour.html#a-beacon-at-night", "harbour.html"],
        "BEAC": ["beacon.html", "harbour.html#a-beacon-at-night", "harbour.html"],
        "beacon example": ["beacon.html#example", "harbour.html"],
        "keeper lighthouse": ["beacon.html#costs"],
        "keeper sends": ["beacon.html"],
        "concealed": [],
        "thouse": [],
        "cafe": ["a%20folder/c%23.html#caf%C3%A9"],
        "バス": [],
        "constructor __proto__": [],
        " ?! ": [],
    }
    assert {text: [result["href"] for result in query(page, text)] for text in expected} == expected


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("PromptView", "Share[PromptView]("),
        ("shareprompt url", "[SharePrompt]View([url]: load[URL]())"),
        ("facade GROSSER", "The [Façade] is [größer]."),
        ("观察者", "这是[观察者]模式"),
        ("式", "模[式]，"),
        ("用swift", "[用Swift]写"),
        ("ﾃﾞﾘｹﾞｰﾄ", "[デリゲート]の"),
        ("버튼", "[버튼]을"),
        ("sharp", "A quay"),
        ("quay", 'A [quay], "]);window.ran=1//</script> and'),
    ],
)
def test_the_excerpt_marks_what_matched(visit, site, text, marked):
    (result,) = query(open_engine(visit, site.as_uri() + "/"), text)
    assert marked in excerpt(result)


FORGIVING = {
    "one.md": "# Singleton\n\nIts behaviour is initialised at the centre.\n\n## Cost\n\nEach factory copies it, on command.\n",
    "mvc.md": "# MVC\n\nA view shows a model. The view and the model never meet, and a view has no model.\n",
    "mvvm.md": "---\nkeywords: [view model, presentation]\n---\n# MVVM\n\nUnlike MVC, it has an observer in color.\n",
    "ends.md": "# Ends\n\nMaking a `DecodingError` is one way to hide.\n",
    "verb.md": "# Verb\n\nWe decode.\n",
    "c.md": "# Plain\n\nWritten in C.\n",
    "cpp.md": "# Plus\n\nWritten in C++17.\n",
    "cs.md": "# Sharp\n\nWritten in C#.\n\n```text\nfirst {\n    second {\n        winch()\n    }\n}\n```\n",
    "ko.md": "# 하나\n\n이것은 디자인패턴입니다.\n",
    "fa.md": "# \u062f\u0648\n\n\u06a9\u0644\u06cc\u062f \u0645\u06cc\u200c\u0634\u0648\u062f\n",
}


def test_a_query_is_forgiven(visit, build):
    page = open_engine(visit, build(FORGIVING).as_uri() + "/")
    expected = {
        "one.html": [
            "singelton",
            "singletons",
            "singel",
            "ingleton",
            "behavior",
            "initialization",
            "center",
        ],
        "one.html#cost": ["factories", "copy", "what is a factory", "commnad"],
        "mvvm.html": ["observing", "colour", "view model", "presentation", "mvvm vs mvc"],
        "ends.html": ["hiding"],
        "cpp.html": ["C++"],
        "cs.html": ["c#"],
        "ko.html": ["패턴", "디자인"],
        "fa.html": [
            "\u0643\u0644\u064a\u062f",
            "\u0645\u06cc\u0634\u0648\u062f",
            "\u0634\u0648\u062f",
        ],
        None: ["zzzz", "mvx"],
    }
    expected = {text: href for href, texts in expected.items() for text in texts}
    assert {
        text: next((result["href"] for result in query(page, text)), None) for text in expected
    } == expected
    assert [len(query(page, text)) for text in ("C++", "C#", "decoding")] == [1, 1, 2]
    assert [(found["href"], found["lacks"]) for found in query(page, "mvc observer zzzz")] == [
        ("mvvm.html", ["zzzz"])
    ]
    assert "Each [factory] copies" in excerpt(query(page, "factories")[0])
    (snippet,) = query(page, "winch")
    assert (snippet["isCode"], excerpt(snippet)) == (True, "second {\n    [winch]()\n}")


def test_endings_are_those_of_the_books_language(visit, build):
    book = {
        "book.yml": "language: de\n",
        "a.md": "# A\n\nDie Häuser.\n",
        "b.md": "# B\n\nDes Hauses.\n",
    }
    page = open_engine(visit, build(book).as_uri() + "/")
    assert [result["href"] for result in query(page, "Hauses")] == ["b.html", "a.html"]


def test_a_long_section_is_cut_around_the_match(visit, site):
    (result,) = query(open_engine(visit, site.as_uri() + "/"), "anchor")
    text = excerpt(result)
    assert (
        text.startswith("…")
        and text.endswith("…")
        and "The [anchor] holds." in text
        and len(text) < 170
    )


def test_the_index_and_the_query_fold_every_letter_alike(visit, build):
    blocks = [
        (0xA0, 0x1000),
        (0x1E00, 0x2190),
        (0x3000, 0x3200),
        (0xAC00, 0xAC40),
        (0xFB00, 0x10000),
    ]
    blocks += [(0x10400, 0x10450), (0x1D400, 0x1D440), (0x20000, 0x20010)]
    letters = [chr(code) for start, end in blocks for code in range(start, end)]
    words = [
        f"w{ord(letter)}x{letter}z"
        for letter in letters
        if unicodedata.category(letter)[0] in "LMN"
    ]
    lines = [" ".join(words[start : start + 20]) for start in range(0, len(words), 20)]
    site = build(
        {"a.md": "".join(f"## {number}\n\n{line}\n\n" for number, line in enumerate(lines))}
    )
    lost = """async (lines) => {
        const found = await Promise.all(lines.map((line) => pbSearch.query(line, "")));
        return lines.filter((_, i) => found[i].length !== 1 || found[i][0].lacks.length);
    }"""
    assert open_engine(visit, site.as_uri() + "/").evaluate(lost, lines) == []


def test_a_large_index_answers_from_a_few_of_its_shards(visit, build):
    generator = random.Random(1)
    chapters = [
        ["".join(generator.choices("abcdefghijklmnop", k=9)) for _ in range(400)]
        for _ in range(100)
    ]
    site = build({f"{number}.md": " ".join(words) for number, words in enumerate(chapters)})
    page = open_engine(visit, site.as_uri() + "/")
    loaded = []
    page.on("request", lambda request: loaded.append(request.url))
    assert query(page, " ".join(chapters[0][:3]))[0]["href"] == "0.html"
    assert sum("/w-" in url for url in loaded) <= 3
    assert len(list(site.glob("pb/search/w-*"))) > 20
    word = chapters[7][9]
    assert query(page, word[:4] + "z" + word[5:])[0]["href"] == "7.html"
    assert 0 < sum("/l-" in url for url in loaded) < len(list(site.glob("pb/search/l-*")))
    for number, words in enumerate(chapters):
        assert [result["href"] for result in query(page, words[5][:7])] == [f"{number}.html"]


def test_a_file_that_failed_to_load_is_asked_for_again(browser, host, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(host(site) + "index.html")
        page.add_script_tag(url=host(site) + "pb/search.js")
        page.route("**/w-*.js", lambda route: route.abort(), times=1)
        assert "cannot load" in page.evaluate("pbSearch.query('jetty', '').catch(String)")
        assert len(query(page, "jetty")) == 1
