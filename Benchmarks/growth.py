"""Times claims, diagrams and translations at two sizes, to show how their cost grows."""

import statistics
from collections.abc import Callable
from pathlib import Path

from books import chapter_file, chapter_texts, own_sections, write
from builds import COLUMNS, measure

LANGUAGES = ("ar", "de", "es", "fr", "hi", "it", "ja", "ko", "pt", "zh")


def claim(number: int) -> str:
    """A pattern and its drawing, both unlike any other chapter's."""
    return f"""
## The pattern

```swift group=fares pattern=strategy
protocol Tariff{number} {{ func price(of miles: Int) -> Int }}
struct Flat: Tariff{number} {{ func price(of miles: Int) -> Int {{ {number} }} }}
struct Metered: Tariff{number} {{ func price(of miles: Int) -> Int {{ miles * 2 }} }}

struct Taxi {{
    var tariff: any Tariff{number}
    func fare(for miles: Int) -> Int {{ tariff.price(of: miles) }}
}}
```

```mermaid group=fares
classDiagram
    Taxi --> Tariff{number}
    Tariff{number} <|.. Flat
    Tariff{number} <|.. Metered
```
"""


def write_claiming_book(folder: Path, chapters: int) -> None:
    for number, text in enumerate(chapter_texts(chapters, own_sections())):
        write(folder / "content" / chapter_file(number), text + claim(number))


def write_translated_book(folder: Path, chapters: int) -> None:
    write(
        folder / "book.yml", "translations:\n" + "".join(f"  {tag}: {tag}\n" for tag in LANGUAGES)
    )
    for number, text in enumerate(chapter_texts(chapters, own_sections())):
        write(folder / "content" / chapter_file(number), text)
        for tag in LANGUAGES:
            write(
                folder / tag / chapter_file(number),
                text.replace("title: Chapter", f"title: Chapter ({tag})"),
            )


BOOKS: dict[str, Callable[[Path, int], None]] = {
    "A claim and a Mermaid diagram in every chapter": write_claiming_book,
    f"{len(LANGUAGES)} whole translations": write_translated_book,
}


def time_growth(patternbook: str, scratch: Path, chapters: int, runs: int) -> None:
    for number, (title, write_book) in enumerate(BOOKS.items()):
        print(f"{title}, median of {runs}")
        print(f"  {'chapters':12}" + "".join(f"{column:>14}" for column in COLUMNS))
        for size in (max(1, chapters // 4), chapters):
            book = scratch / f"{number}-{size}"
            write_book(book, size)
            turns = [measure([patternbook, "build", "--strict"], book, size) for _ in range(runs)]
            print(
                f"  {size:<12}"
                + "".join(f"{statistics.median(turn):14.3f}" for turn in zip(*turns, strict=True))
            )
