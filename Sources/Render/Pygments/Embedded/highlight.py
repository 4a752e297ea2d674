"""Answers a sample with a line of "kind start end" triples. Offsets count UTF-8 bytes."""

from __future__ import annotations

import functools
import signal
from collections.abc import Iterator

from pygments.lexer import Lexer
from pygments.lexers import find_lexer_class_by_name, find_lexer_class_for_filename
from pygments.util import ClassNotFound

# Some lexers backtrack without end. This counts processor time, so that a busy machine gives the
# same colours.
SECONDS_FOR_SAMPLE = 1.0
CHARACTERS_IN_SECOND = 50_000

ALIASES = {
    "json5": "json",
    "jsonc": "json",
    "jsx": "javascript",
    "mustache": "handlebars",
    "plist": "xml",
    "podfile": "ruby",
    "storyboard": "xml",
    "svg": "xml",
    "tsx": "typescript",
    "xib": "xml",
}

# The most specific entry wins.
KINDS = {
    "Comment": "comment",
    "Comment.Preproc": "directive",
    "Comment.PreprocFile": "string",
    "Generic.Deleted": "deleted",
    "Generic.Heading": "keyword",
    "Generic.Inserted": "inserted",
    "Generic.Prompt": "comment",
    "Generic.Subheading": "directive",
    "Keyword": "keyword",
    "Keyword.Type": "type",
    "Literal.Number": "number",
    "Literal.String": "string",
    "Literal.String.Doc": "comment",
    "Name.Attribute": "attribute",
    "Name.Builtin": "type",
    "Name.Class": "type",
    "Name.Decorator": "attribute",
    "Name.Exception": "type",
    "Name.Function": "function",
    "Name.Tag": "keyword",
    "Operator.Word": "keyword",
}


@functools.cache
def lexer_for(language: str, has_php_tag: bool) -> Lexer | None:
    name = ALIASES.get(language, language)
    try:
        found: type[Lexer] | None = find_lexer_class_by_name(name)
    except ClassNotFound:
        found = find_lexer_class_for_filename("sample." + name)
    return found(startinline=not has_php_tag) if found else None


@functools.cache
def kind_of(token_type: tuple[str, ...]) -> str | None:
    if not token_type:
        return None
    return KINDS.get(".".join(token_type)) or kind_of(token_type[:-1])


def tokens(language: str, code: str) -> Iterator[str]:
    lexer = lexer_for(language, "<?" in code)
    if lexer is None:
        return
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_FOR_SAMPLE + len(code) / CHARACTERS_IN_SECOND)
    position = offset = 0
    # Unlike get_tokens, this leaves the text as it is. Its own positions are wrong in lexers that
    # nest others.
    for _, token_type, text in lexer.get_tokens_unprocessed(code):
        found = code.find(text, position)
        if found < 0:
            continue
        start = offset + len(code[position:found].encode())
        position, offset = found + len(text), start + len(text.encode())
        kind = kind_of(token_type)
        if kind is not None and text:
            yield f"{kind} {start} {offset}"


def give_up(_signal: int, _frame: object) -> None:
    raise TimeoutError


def answer(language: str, code: str) -> str:
    signal.signal(signal.SIGVTALRM, give_up)
    try:
        return " ".join(tokens(language, code))
    except MemoryError:  # the machine's fault, which must not be cached as a sample without colours
        raise
    except Exception:  # noqa: BLE001 - whatever a lexer does wrong, only its sample goes plain
        return ""
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
