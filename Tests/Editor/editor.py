"""An editor as the tests see it: files by their names, and diagnostics by their rules."""

import asyncio
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from lsprotocol import types
from pytest_lsp import LanguageClient

BINARY = os.path.abspath(os.environ.get("PATTERNBOOK", ".build/release/patternbook"))
SECONDS_TO_WAIT = 60
CURSOR = "¦"


async def until(condition: Callable[[], object]) -> None:
    """Gives up without an error, so that the assertion that follows can show what is wrong."""
    for _ in range(SECONDS_TO_WAIT * 100):
        if condition():
            return
        await asyncio.sleep(0.01)


@dataclass
class Editor:
    client: LanguageClient
    folder: Path
    encoding: str
    version: int = 0

    def write(self, files: dict[str, str]) -> None:
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text, encoding="utf-8", newline="")

    def uri(self, name: str) -> str:
        return (self.folder / name).as_uri()

    def document(self, name: str) -> types.TextDocumentIdentifier:
        return types.TextDocumentIdentifier(self.uri(name))

    def width(self, text: str) -> int:
        """In the units that the server has chosen."""
        return len(text.encode() if self.encoding == "utf-8" else text.encode("utf-16-le")[::2])

    async def open(self, name: str, text: str | None = None) -> Sequence[types.Diagnostic]:
        text = (self.folder / name).read_bytes().decode() if text is None else text
        self.client.diagnostics.pop(self.uri(name), None)
        item = types.TextDocumentItem(self.uri(name), "markdown", self.version, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        await until(lambda: self.uri(name) in self.client.diagnostics)
        return self.client.diagnostics[self.uri(name)]

    def type(self, name: str, text: str, at: types.Range | None = None) -> None:
        self.version += 1
        change = (
            types.TextDocumentContentChangePartial(at, text)
            if at
            else types.TextDocumentContentChangeWholeDocument(text)
        )
        document = types.VersionedTextDocumentIdentifier(self.version, self.uri(name))
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    def close(self, name: str) -> None:
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.document(name)))

    async def expect(self, name: str, *rules: str) -> Sequence[types.Diagnostic]:
        def found() -> list[object] | None:
            diagnostics = self.client.diagnostics.get(self.uri(name))
            return None if diagnostics is None else [each.code for each in diagnostics]

        await until(lambda: found() == list(rules))
        assert found() == list(rules)
        return self.client.diagnostics[self.uri(name)]

    async def open_at_cursor(self, name: str, marked: str) -> types.Position:
        await self.open(name, marked.replace(CURSOR, ""))
        lines = marked.partition(CURSOR)[0].split("\n")
        return types.Position(len(lines) - 1, self.width(lines[-1]))
