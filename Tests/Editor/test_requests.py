"""Code actions, completion, go to definition and hover. `¦` marks the cursor."""

import asyncio
import subprocess

import pytest
from editor import BINARY, Editor
from lsprotocol import types

pytestmark = pytest.mark.asyncio

CLOCK = "final class Clock {\n    static let shared = Clock()\n    private init() {}\n}\n"
BOOK = {
    "book.yml": "",
    "content/state.md": "# State\n\n## Intent\n\n```swift\nstruct Gate {}\n```\n",
    "content/my map.png": "",
    "content/more/b.md": "# B\n",
    "Pool.swift": "import Foundation\n// ANCHOR: core\nstruct Pool { var size = 0 }\n"
    "// ANCHOR_END: core\n",
}


async def test_a_fix_is_a_code_action(editor: Editor) -> None:
    [found] = await editor.open("a.md", "# A\n\n```swift\nlet é = “x”\n```\n")
    actions = await editor.client.text_document_code_action_async(
        types.CodeActionParams(editor.document("a.md"), found.range, types.CodeActionContext([]))
    )
    assert actions and isinstance(actions[0], types.CodeAction) and actions[0].edit
    for edit in reversed((actions[0].edit.changes or {})[editor.uri("a.md")]):
        editor.type("a.md", edit.new_text, at=edit.range)
    await editor.expect("a.md")


@pytest.mark.parametrize(
    ("name", "marked", "typed", "wanted", "unwanted"),
    [
        ("a.md", "```sw¦\n```\n", "sw", "swift", "run"),
        ("a.md", "```swift ru¦\n```\n", "ru", "pattern=", "swift"),
        ("a.md", "<!-- patternbook: ¦ -->\n```swift\n```\n", "", "run", "swift"),
        ("a.md", "```swift pattern=sin¦ run\n```\n", "sin", "singleton", "run"),
        ("a.md", "---\npattern: ob¦\n---\n", "ob", "observer", "run"),
        ("a.md", '```swift pattern=strategy roles="co¦"\n```\n', "co", "context:", "subject:"),
        (
            "a.md",
            f'```swift\nclass Other {{}}\n```\n```swift roles="singleton:C¦\n{CLOCK}```\n',
            "C",
            "Clock",
            "Other",
        ),
        ("a.md", "😀 [x](st¦)", "st", "state.md", "b.md"),
        ("a.md", "![x](¦", "", "my%20map.png", "b.md"),
        ("a.md", "[x](more/¦", "", "b.md", "state.md"),
        ("a.md", "## Own\n\n[x](state.md#in¦", "in", "intent", "own"),
        ("a.md", "## Own\n\n[x](#¦)", "", "own", "intent"),
        ("a.md", "```swift\n{{#include ../P¦\n```\n", "P", "Pool.swift", "state.md"),
        ("a.md", "```swift\n{{#include ../Pool.swift:¦}}\n```\n", "", "core", "Pool.swift"),
        ("a.md", "```swift\n{{#include ../Pool.swift:P¦}}\n```\n", "P", "Pool", "Pool.size"),
        ("a.md", "```swift\n{{#include ../Pool.swift:Pool.¦", "Pool.", "Pool.size", "size"),
        ("a.md", "```swift source=/¦\n```\n", "", "Pool.swift", "state.md"),
        ("../book.yml", "title: A\nchec¦", "chec", "checked-languages: ", "link-broken: "),
        ("../book.yml", "rules:\n  li¦", "li", "link-broken: ", "title: "),
    ],
)
async def test_completion(
    editor: Editor, name: str, marked: str, typed: str, wanted: str, unwanted: str
) -> None:
    editor.write(BOOK)
    name = f"content/{name}".replace("content/../", "")
    cursor = await editor.open_at_cursor(name, marked)
    items = await editor.client.text_document_completion_async(
        types.CompletionParams(editor.document(name), cursor)
    )
    assert items and not isinstance(items, types.CompletionList)
    edits = {
        item.text_edit.new_text: item.text_edit.range
        for item in items
        if isinstance(item.text_edit, types.TextEdit)
    }
    start = types.Position(cursor.line, cursor.character - len(typed))
    assert edits[wanted] == types.Range(start, cursor) and unwanted not in edits


@pytest.mark.parametrize("marked", ["Words¦", "```swift\nlet a = b[0](¦\n```\n", "[x](https://¦"])
async def test_no_completion_elsewhere(editor: Editor, marked: str) -> None:
    cursor = await editor.open_at_cursor("a.md", marked)
    assert not await editor.client.text_document_completion_async(
        types.CompletionParams(editor.document("a.md"), cursor)
    )


@pytest.mark.parametrize(
    ("marked", "name", "line"),
    [
        ("😀 [x](sta¦te.md)", "content/state.md", 0),
        ("[¦x](state.md#intent)", "content/state.md", 2),
        ("![x](my%20¦map.png)", "content/my map.png", 0),
        ("```swift\n{{#include ../Po¦ol.swift:core}}\n```\n", "Pool.swift", 2),
        (f"\n```swift\n{CLOCK}```\n\n```swift\nlet a = Cl¦ock.shared\n```\n", "content/a.md", 2),
        ("```swift source=/Po¦ol.swift\nstruct Pool {}\n```\n", "Pool.swift", 0),
        ("```swift source=/\nstruct Pool { var si¦ze = 0 }\n```\n", "Pool.swift", 2),
        ("\n```swift name=one\n```\n\n```swift after=o¦ne\n```\n", "content/a.md", 1),
        ("The `Ga¦te` opens.", "content/state.md", 5),
        ("\n```swift name=old\n```\n\n```swift diff=o¦ld\n```\n", "content/a.md", 1),
    ],
)
async def test_definition(editor: Editor, marked: str, name: str, line: int) -> None:
    editor.write(BOOK)
    cursor = await editor.open_at_cursor("content/a.md", marked)
    found = await editor.client.text_document_definition_async(
        types.DefinitionParams(editor.document("content/a.md"), cursor)
    )
    assert isinstance(found, types.Location)
    assert (found.uri, found.range.start.line) == (editor.uri(name), line)


async def test_hover_shows_what_explain_prints(editor: Editor) -> None:
    editor.write({"book.yml": "", "a.md": f"# A\n\n```swift pattern=singleton\n{CLOCK}```\n"})
    await editor.open("a.md")
    on_claim, on_title = [
        await editor.client.text_document_hover_async(
            types.HoverParams(editor.document("a.md"), types.Position(line, 2))
        )
        for line in (2, 0)
    ]
    printed = await asyncio.to_thread(
        subprocess.check_output, [BINARY, "explain", "a.md:3"], cwd=editor.folder, text=True
    )
    assert on_claim and isinstance(on_claim.contents, types.MarkupContent)
    assert on_claim.contents.value == printed and "holds" in printed
    assert on_title is None
