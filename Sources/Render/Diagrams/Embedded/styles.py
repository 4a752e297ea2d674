"""Works out the style of each element of Mermaid's SVG, since a style sheet cannot be let into
a page.

It knows the selectors that Mermaid writes: names, classes, ids and attributes, joined by spaces or
">".
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

Style = dict[str, str]

INHERITED = {
    *(
        "fill",
        "fill-opacity",
        "fill-rule",
        "stroke",
        "stroke-width",
        "stroke-opacity",
        "stroke-dasharray",
    ),
    *("stroke-linecap", "font-size", "font-weight", "font-style", "text-anchor", "text-decoration"),
    *("dominant-baseline", "marker-start", "marker-end", "visibility", "color"),
}
PROPERTIES = INHERITED | {"opacity", "display", "rx", "ry"}
TEST = re.compile(r"""([.#]?)([\w-]+)|\[([\w-]+)(?:([$^*]?)=["']?([^\]"']*)["']?)?\]|(.)""")


def passes(element: Element, compound: str) -> bool:
    for sign, name, attribute, operator, wanted, unknown in TEST.findall(compound):
        if attribute:
            value = element.get(attribute)
            form = {"": "%s", "$": ".*%s", "^": "%s.*", "*": ".*%s.*"}[operator]
            holds = value is not None and (
                not wanted or bool(re.fullmatch(form % re.escape(wanted), value))
            )
        elif sign == ".":
            holds = name in element.get("class", "").split()
        else:
            holds = unknown == "*" or name == (element.get("id") if sign else element.tag)
        if not holds:
            return False
    return True


def matches(selector: list[str], path: list[Element]) -> bool:
    """Whether the selector picks the last element of a path from the root."""
    if not path or not passes(path[-1], selector[-1]):
        return False
    if len(selector) == 1:
        return True
    if selector[-2] == ">":
        return len(selector) > 2 and matches(selector[:-2], path[:-1])
    return any(matches(selector[:-1], path[:end]) for end in range(1, len(path)))


def declarations(text: str) -> Iterator[tuple[bool, str, str]]:
    """Each with whether it is important."""
    for name, value, important in re.findall(
        r"([\w-]+)\s*:\s*([^;!]*[^;!\s])\s*(!\s*important)?", text
    ):
        if name in PROPERTIES and value not in ("undefined", "revert"):
            yield bool(important), name, value


class StyleSheet:
    def __init__(self, root: Element) -> None:
        text = "".join(style.text or "" for style in root.iter("style"))
        # By the last class or name in the selector, so that an element is tried against few of
        # them.
        self.rules: dict[str, list[tuple[tuple[int, ...], list[str], str]]] = {}
        for order, (selectors, body) in enumerate(re.findall(r"([^{}]+)\{([^{}]*)\}", text)):
            for selector in selectors.split(","):
                parts = selector.replace(">", " > ").split()
                if not parts or not any(declarations(body)):
                    continue
                names = sum(part[0].isalpha() for part in parts)
                rank = (
                    selector.count("#"),
                    selector.count(".") + selector.count("["),
                    names,
                    order,
                )
                key = re.match(r"\.?[\w-]+|", parts[-1])
                self.rules.setdefault(key[0] if key else "", []).append((rank, parts, body))

    def style(self, path: list[Element], parent: Style) -> Style:
        element = path[-1]
        keys = ["", element.tag, *("." + name for name in element.get("class", "").split())]
        rules = sorted(
            rule for key in keys for rule in self.rules.get(key, []) if matches(rule[1], path)
        )
        texts = [body for _, _, body in rules] + [element.get("style", "")]
        declared = [
            (False, name, value) for name, value in element.items() if name in PROPERTIES and value
        ]
        declared += sorted(
            (each for text in texts for each in declarations(text)), key=lambda each: each[0]
        )
        style = {name: value for name, value in parent.items() if name in INHERITED}
        style |= {name: value for _, name, value in declared if value != "inherit"}
        style["font-size"] = str(
            pixels(style.get("font-size", "16"), float(parent.get("font-size", "16")))
        )
        return style


def pixels(length: str, font_size: float) -> float:
    found = re.match(r"\s*(-?\d*\.?\d+(?:e-?\d+)?)(\w*|%)", length)
    units = {"em": font_size, "ex": font_size / 2, "rem": 16, "pt": 4 / 3}
    if not found:
        return font_size
    return float(found[1]) * (font_size / 100 if length.endswith("%") else units.get(found[2], 1))
