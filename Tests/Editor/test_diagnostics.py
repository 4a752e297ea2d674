"""Diagnostics follow unsaved text and the disk, in every file that a change affects."""

import shutil

import pytest
from editor import Editor, until
from lsprotocol import types

pytestmark = pytest.mark.asyncio

BROKEN = "# A\n\n```swift\nlet a = [1)\n```\n"
BOOK = {"book.yml": "title: Tides\n", "content/README.md": "# Tides\n"}


async def test_unsaved_text_is_checked_and_nothing_is_written(editor: Editor) -> None:
    editor.write(BOOK | {"content/a.md": "# A\n"})
    before = sorted(editor.folder.rglob("*"))
    assert not await editor.open("content/a.md")
    editor.type("content/a.md", BROKEN)
    [found] = await editor.expect("content/a.md", "sample-syntax")
    assert (found.range.start.line, found.severity) == (3, types.DiagnosticSeverity.Error)
    editor.close("content/a.md")
    await editor.expect("content/a.md")
    assert sorted(editor.folder.rglob("*")) == before


async def test_columns_are_in_the_agreed_unit(editor: Editor) -> None:
    before = "观察者 😀 é "
    [found] = await editor.open("ä b.md", f"{before}[x](gone.md)\r\n")
    assert found.range.start.character == editor.width(before)
    assert found.range.end.character == editor.width(before + "[x](gone.md)")
    editor.type("ä b.md", "[x](#gone)", at=found.range)
    [found] = await editor.expect("ä b.md", "link-anchor")
    assert found.range.end.character == editor.width(before + "[x](#gone)")


async def test_a_renamed_heading_breaks_links_in_other_chapters(editor: Editor) -> None:
    editor.write(BOOK | {"content/a.md": "# A\n\n## Intent\n", "content/b.md": "[a](a.md#intent)"})
    await editor.open("content/a.md")
    editor.type("content/a.md", "# A\n\n## Aim\n")
    await editor.expect("content/b.md", "link-anchor")
    editor.type("content/a.md", "# A\n\n## Intent\n")
    await editor.expect("content/b.md")


async def test_an_included_file_outside_the_book(editor: Editor) -> None:
    chapter = "```swift\n{{#include ../src/Pool.swift:pool}}\n```\n"
    code = "// ANCHOR: pool\nstruct Pool {}\n// ANCHOR_END: pool\n"
    editor.write({".git/HEAD": "", "docs/book.yml": "", "docs/a.md": chapter})
    editor.write({"src/Pool.swift": code})
    await editor.open("docs/a.md")
    await editor.open("src/Pool.swift", code.replace("{}", "{ let a = [1) }"))
    await editor.expect("src/Pool.swift", "sample-syntax")
    editor.close("src/Pool.swift")
    await editor.expect("src/Pool.swift")
    editor.write({"src/Pool.swift": "struct Pool {}\n"})
    await editor.expect("docs/a.md", "include")


async def test_half_typed_settings_and_patterns(editor: Editor) -> None:
    editor.write(BOOK | {"content/a.md": BROKEN})
    await editor.open("book.yml")
    editor.type("book.yml", "title: [")
    await editor.expect("book.yml", "settings")
    editor.type("book.yml", "rules: {sample-syntax: warning}")
    await editor.expect("book.yml")
    [found] = await editor.expect("content/a.md", "sample-syntax")
    assert found.severity == types.DiagnosticSeverity.Warning
    editor.write({"patterns/own.yml": ""})
    await editor.open("patterns/own.yml", "intent: [")
    await editor.expect("patterns/own.yml", "pattern-definition")


async def test_each_file_finds_its_own_book(editor: Editor) -> None:
    editor.write({"one/book.yml": "rules: {sample-syntax: off}", "one/a.md": BROKEN})
    editor.write({"two/book.yml": "", "two/a.md": BROKEN, "loose.md": BROKEN})
    assert not await editor.open("one/a.md")
    assert await editor.open("two/a.md")
    assert await editor.open("loose.md")
    assert not await editor.open("notes.txt", BROKEN)


async def test_a_draft_is_checked_while_it_is_open(editor: Editor) -> None:
    editor.write(BOOK | {"content/a.md": "---\ndraft: true\n---\n[x](README.md#gone)\n"})
    await editor.open("content/a.md")
    await editor.expect("content/a.md", "link-anchor")
    editor.close("content/a.md")
    await editor.expect("content/a.md")


async def test_a_file_that_is_not_saved_yet_is_a_chapter(editor: Editor) -> None:
    editor.write(BOOK | {"content/a.md": "[new](new.md)\n"})
    await editor.open("content/a.md")
    await editor.expect("content/a.md", "link-broken")
    await editor.open("content/new.md", "# New\n")
    await editor.expect("content/a.md")


async def test_a_deleted_folder_is_reported_and_may_come_back(editor: Editor) -> None:
    files = {"guide/book.yml": "", "guide/a.md": "[b](b.md#gone)\n", "guide/b.md": "# B\n"}
    editor.write(files)
    await editor.open("guide/a.md")
    shutil.rmtree(editor.folder / "guide")
    await until(lambda: editor.client.messages)
    assert "there is no folder" in editor.client.messages[0].message
    editor.write(files)
    await editor.expect("guide/a.md", "link-anchor")


async def test_the_last_of_many_edits_counts(editor: Editor) -> None:
    editor.write(BOOK)
    await editor.open("content/README.md")
    for number in range(200):
        editor.type("content/README.md", f"{BROKEN}\n{number}")
    editor.type("content/README.md", "[x](gone.md)")
    await editor.expect("content/README.md", "link-broken")


async def test_an_excerpt_follows_its_unsaved_source(editor: Editor) -> None:
    code = "struct Pool { var size = 1 }\n"
    editor.write({"book.yml": "sources: src", "a.md": f"```swift\n{code}```\n"})
    editor.write({"src/Pool.swift": code})
    await editor.open("src/Pool.swift")
    editor.type("src/Pool.swift", code.replace("1", "2"))
    await editor.expect("a.md", "sample-drift")
    editor.close("src/Pool.swift")
    await editor.expect("a.md")


async def test_a_chapter_of_source_files(editor: Editor) -> None:
    editor.write({"book.yml": 'source-chapters: ["*/"]', "pool/Pool.swift": "struct Pool {}\n"})
    assert not await editor.open("pool/Pool.swift")
    editor.type("pool/Pool.swift", "let a = [1)\n")
    await editor.expect("pool/Pool.swift", "sample-syntax")
    await editor.open("pool/New.swift", "let b = (2]\n")
    await editor.expect("pool/New.swift", "sample-syntax")
