"""Generates the books that are timed."""

import itertools
import re
from collections.abc import Callable, Iterator
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent
CHAPTER_BYTES = 8000
CHAPTERS_IN_A_PART = 50
SAMPLES_IN_A_CHAPTER = 10

FENCE = re.compile(r"^(`{3,})(.*)\n((?:.*\n)*?)\1\n", re.MULTILINE)
OPENING = re.compile(r"^( *)```(?:swift|java)\n", re.MULTILINE)
FOOTNOTE = re.compile(r"^\[\^[\w-]+\]:.*\n(?: +.*\n)*|\[\^[\w-]+\]", re.MULTILINE)
LINK = re.compile(r"!?\[([^\]]*)\]\([^)]*\)")

HUGO_FILES = {
    "hugo.toml": """publishDir = "site"
disableKinds = ["taxonomy", "term", "rss"]
markup.highlight.noClasses = false
""",
    "layouts/_default/single.html": (
        "<!doctype html><title>{{.Title}}</title>{{.TableOfContents}}{{.Content}}"
    ),
    "layouts/_default/list.html": (
        '<!doctype html>{{range .Pages}}<a href="{{.RelPermalink}}">{{.Title}}</a>{{end}}'
    ),
}


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def plain_fence(fence: re.Match[str]) -> str:
    """Keeps what both tools read alike: Swift without attributes or includes."""
    language, *attributes = fence[2].split() or [""]
    if language != "swift" or {"fails", "ignore"} & set(attributes) or "{{#" in fence[3]:
        return ""
    return f"```swift\n{fence[3]}```\n"


def own_sections() -> list[str]:
    """Our own book's sections that have a sample, without their links and footnotes."""
    found = []
    for path in sorted((REPOSITORY / "content").glob("*/*.md")):
        text = LINK.sub(r"\1", FENCE.sub(plain_fence, path.read_text(encoding="utf-8")))
        text = FOOTNOTE.sub("", text)
        found += [
            section for section in re.split(r"(?m)^(?=## )", text)[1:] if "```swift" in section
        ]
    return found


def chapter_file(number: int) -> str:
    return f"part-{number // CHAPTERS_IN_A_PART:03}/chapter-{number:05}.md"


def chapter_texts(count: int, sections: list[str]) -> Iterator[str]:
    """No two samples have the same text, so that a cold build has to parse every one."""
    pool, serial = itertools.cycle(sections), itertools.count()
    for number in range(count):
        following = chapter_file((number + 1) % count)
        text = f"---\ntitle: Chapter {number}\n---\n\nRead [on](../{following}).\n\n"
        while len(text) < CHAPTER_BYTES:
            text += next(pool)
        yield OPENING.sub(lambda line: f"{line[0]}{line[1]}// Listing {next(serial)}\n", text)


def write_large_book(folder: Path, chapters: int, sections: list[str]) -> None:
    """The folder is both a patternbook book and a Hugo site."""
    for number, text in enumerate(chapter_texts(chapters, sections)):
        write(folder / "content" / chapter_file(number), text)
    write(folder / "book.yml", "checked-languages: [java]\n")
    for name, text in HUGO_FILES.items():
        write(folder / name, text)


def write_runnable_book(folder: Path, samples: int, sample: Callable[[int], str]) -> None:
    for first in range(0, samples, SAMPLES_IN_A_CHAPTER):
        numbers = range(first, min(first + SAMPLES_IN_A_CHAPTER, samples))
        write(
            folder / "content" / chapter_file(first),
            "# Samples\n\n" + "".join(map(sample, numbers)),
        )


def java_program(number: int) -> str:
    return f"""public class Main {{
    record Basket(int first, int second) {{
        int total() {{ return first + second; }}
    }}

    public static void main(String[] arguments) {{
        System.out.println(new Basket({number}, 100).total());
    }}
}}
"""


def java_sample(number: int) -> str:
    return f"```java run\n{java_program(number)}```\n\n```output\n{number + 100}\n```\n\n"


def swift_sample(number: int) -> str:
    return f"""```swift run
struct Basket {{
    var prices: [Int]
    var total: Int {{ prices.reduce(0, +) }}
}}

print(Basket(prices: [{number}, 100]).total)
```

```output
{number + 100}
```

"""
