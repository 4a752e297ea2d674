"""Keeps code in a diagram's text from being read as Markdown or HTML, as `__iter__` and
`List<Item>` would be.

Such characters are replaced by Unicode noncharacters before merman reads the source, and restored
in the picture.
"""

from __future__ import annotations

import html
import re

PLACEHOLDERS = {"_": "\ufdd0", "*": "\ufdd1", "<": "\ufdd2", ">": "\ufdd3"}
HIDING = str.maketrans(PLACEHOLDERS)
RESTORING = str.maketrans({placeholder: sign for sign, placeholder in PLACEHOLDERS.items()})

HTML_TAGS = "a|b|big|br|BR|code|del|div|em|font|hr|i|ins|p|s|small|span|strong|sub|sup|u"
# The innermost brackets of `Map<K, List<V>>`.
GENERIC_ARGUMENTS = re.compile(
    rf"(?<=\w)<(?!(?:{HTML_TAGS})\b)[\w?](?:[\w ,.?*\ufdd0-\ufdd3]|::|\[\])*>"
)
DUNDER = re.compile(r"(?<!\w)__\w+?__(?!\w)")
# How authors keep other renderers from reading them as Markdown.
ESCAPE = re.compile(r"\\([_*])|&(?:#95|#42|#60|#62|lt|gt);")
# A `*` that ends a member or follows its parameters marks it as abstract, and `**word**` is bold on
# purpose.
MEMBER_SIGN = re.compile(r"(\*\*\w+\*\*(?!\w)|(?<=\))\*|\*\s*$)|[_*]")
CLASS_HEAD = re.compile(r"(\s*class\s[^{]*)(\{)?(.*)")
LABEL = re.compile(r"""((?:[^":]|"[^"]*"|:::)*:(?!:))(.*)""")
RELATION = re.compile(r"--|\.\.")
# Their text is not shown as a label, or is a style.
OTHER_STATEMENT = re.compile(
    r"\s*(?:%%|(?:style|classDef|cssClass|click|link|callback|accTitle|accDescr)\b(?!\s+:))"
)


def restored(text: str) -> str:
    return text.translate(RESTORING)


def hidden(match: re.Match[str]) -> str:
    return match[0].translate(HIDING)


def with_angle_generics(text: str) -> str:
    for _ in range(8):
        text = GENERIC_ARGUMENTS.sub(hidden, text)
    return text


def with_tilde_generics(text: str, from_depth: int = 0) -> str:
    """Replaces the tildes of `Map~K, List~V~~` that are at least so deep.

    Unbalanced ones stay as they are.
    """
    signs, depth, left = list(text), 0, text.count("~")
    for tilde in re.finditer("~", text):
        place = tilde.start()
        follows_name = bool(re.match(r"[\w\ufdd0]", text[place - 1 : place]))
        if (
            follows_name
            and re.match(r"[\w?(\[\ufdd0]", text[place + 1 : place + 2])
            and left > depth
        ):
            signs[place] = PLACEHOLDERS["<"] if depth >= from_depth else "~"
            depth += 1
        elif depth:
            depth -= 1
            signs[place] = PLACEHOLDERS[">"] if depth >= from_depth else "~"
        left -= 1
    return text if depth else "".join(signs)


def unescaped(text: str) -> str:
    return ESCAPE.sub(lambda escape: PLACEHOLDERS[escape[1] or html.unescape(escape[0])], text)


def label(text: str) -> str:
    return with_angle_generics(DUNDER.sub(hidden, unescaped(text)))


def member(text: str) -> str:
    text = with_angle_generics(with_tilde_generics(unescaped(text)))
    return MEMBER_SIGN.sub(lambda sign: sign[1] or hidden(sign), text)


def class_statement(line: str) -> str:
    """A line outside the braces of a class."""
    if OTHER_STATEMENT.match(line):
        return line
    if note := re.match(r'(\s*note\s[^"]*)(".*)', line):
        return note[1] + label(note[2])
    head, text = parts.groups() if (parts := LABEL.match(line)) else (line, "")
    text = label(with_tilde_generics(text)) if RELATION.search(head) else member(text)
    return with_tilde_generics(head, from_depth=1) + text


def class_diagram(source: str) -> str:
    front, keyword, body = source.partition("classDiagram")
    lines, is_in_class = [], False
    for line in body.split("\n"):
        opening = ""
        if not is_in_class and (head := CLASS_HEAD.match(line)):
            opening = with_angle_generics(with_tilde_generics(head[1], from_depth=1)) + (
                head[2] or ""
            )
            line, is_in_class = head[3], bool(head[2])
        if is_in_class and not line.lstrip().startswith("%%"):
            # `{ get }` does not end the class.
            line, is_in_class = member(line), line.count("}") <= line.count("{")
        else:
            line = class_statement(line)
        lines.append(opening + line)
    return front + keyword + "\n".join(lines)


def protected(source: str, kind: str) -> str:
    """`kind` is the type of merman's model."""
    if kind.startswith("class"):
        return class_diagram(source)
    # These two read Markdown only between backticks, where it is meant.
    if kind.startswith(("flowchart", "state")):
        return with_angle_generics(source)
    return label(source) if kind.startswith(("er", "mindmap")) else source
