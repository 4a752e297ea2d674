"""Answers a formula's TeX with JSON: its MathML, or a fault."""

from __future__ import annotations

import json
import re
from xml.etree.ElementTree import Element, tostring

from latex2mathml import converter  # type: ignore[import-not-found, unused-ignore]

CHILD_COUNTS = {
    "mfrac": 2,
    "mroot": 2,
    "msub": 2,
    "msup": 2,
    "mover": 2,
    "munder": 2,
    "msubsup": 3,
    "munderover": 3,
}

# Environments that latex2mathml does not know, and would run together on one line.
SUBSTITUTES = {
    "aligned": "align*",
    "eqnarray": "align*",
    "gather": "matrix",
    "gathered": "matrix",
    "multline": "matrix",
}


def with_known_environments(tex: str) -> str:
    def known(found: re.Match[str]) -> str:
        return f"\\{found[1]}{{{SUBSTITUTES[found[2]]}}}" if found[2] in SUBSTITUTES else found[0]

    return re.sub(r"\\(begin|end)\{(\w+)\*?\}", known, tex)


def converted(tex: str) -> Element:
    # It places limits as in a displayed formula, and a browser moves them aside in a line of text.
    math: Element = converter.convert_to_element(with_known_environments(tex), display="block")
    # Browsers break no line in a formula, so its lines become the rows of a table.
    if any(element.get("linebreak") for element in math.iter("mspace")):
        math = converter.convert_to_element(
            f"\\begin{{matrix}}{with_known_environments(tex)}\\end{{matrix}}", display="block"
        )
    return math


def brace_fault(tex: str) -> str | None:
    depth = 0
    for sign in re.findall(r"\\.|%.*|[{}]", tex):
        depth += {"{": 1, "}": -1}.get(sign, 0)
        if depth < 0:
            return "a '}' closes nothing"
    return "a '{' is never closed" if depth else None


def markup_fault(math: Element) -> str | None:
    """latex2mathml writes what it can of faulty TeX, and says nothing."""
    for element in math.iter():
        if element.tag != "mtext" and re.fullmatch(r"\\[A-Za-z]+\*?", element.text or ""):
            return f"'{element.text}' is not a command that is known"
        if len(element) != CHILD_COUNTS.get(element.tag, len(element)):
            return "a fraction, a root or a script lacks one of its parts"
    return None


def answer(tex: str) -> str:
    if fault := brace_fault(tex):
        return json.dumps({"fault": fault})
    try:
        math = converted(tex)
    except MemoryError:
        raise
    except Exception as error:  # noqa: BLE001 - its errors have no common base class
        words = re.sub(r"(?<=.)([A-Z])", r" \1", type(error).__name__.removesuffix("Error")).lower()
        is_its_own = type(error).__module__.startswith("latex2mathml") and "tokens" not in words
        return json.dumps(
            {"fault": words if is_its_own else "a command lacks an argument, or has a wrong one"}
        )
    for element in math.iter():
        # It writes characters as references, inside the text.
        element.text = re.sub(
            r"&#x([\dA-Fa-f]{1,5});", lambda code: chr(int(code[1], 16)), element.text or ""
        )
    if fault := markup_fault(math):
        return json.dumps({"fault": fault})
    return json.dumps({"mathML": tostring(math, encoding="unicode")})
