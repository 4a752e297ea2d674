"""Takes sections from public books, for the generated book that is timed."""

import re
from dataclasses import dataclass
from pathlib import Path

from books import LINK
from checking import check
from repositories import fetch

COMMENT = re.compile(r"<!--.*?-->\n?", re.DOTALL)
LINK_DEFINITION = re.compile(r"^\[.+\]: .*\n", re.MULTILINE)
DOCC_LINK = re.compile(r"<doc:(.*?)>")


@dataclass(frozen=True)
class PublicBook:
    repository: str
    commit: str
    chapters: str

    def sections(self, patternbook: str, clones: Path) -> list[str]:
        """Its sections without their links, except those that have a finding."""
        sections = []
        for text in fetch(clones, self.repository, self.commit).read_all(self.chapters):
            text = LINK_DEFINITION.sub("", COMMENT.sub("", text))
            text = LINK.sub(r"\1", DOCC_LINK.sub(r"\1", text))
            sections += [f"## {part}" for part in re.split(r"(?m)^###? ", text)[1:]]
        results = check(patternbook, sections)
        return [text for text, result in zip(sections, results, strict=True) if not result.findings]


PUBLIC_BOOKS = {
    "swift-book": PublicBook(
        "swiftlang/swift-book",
        "29329996c4ec537de0b16e70609e2a6c4ecc2af7",
        "TSPL.docc/LanguageGuide/*.md",
    ),
    "java-patterns": PublicBook(
        "iluwatar/java-design-patterns", "22a34127d0b08449c24cf7e230c04a097deca2f3", "*/README.md"
    ),
}
