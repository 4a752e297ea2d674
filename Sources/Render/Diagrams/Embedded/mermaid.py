"""Answers a diagram's source with JSON: a picture and its text alternative, or a fault."""

from __future__ import annotations

import html
import json
import re
from typing import Any
from xml.etree.ElementTree import tostring

import colours
import literals
import merman  # type: ignore[import-not-found, import-untyped, unused-ignore]
from picture import Picture
from widths import Measurer

# Their colours carry no meaning, so they can be the theme's. The others keep Mermaid's own, on
# white.
THEMED = ("sequence", "class", "state", "flowchart", "er")
ENGINE = merman.MermanEngine(None, merman.MermanEngineServices().with_text_measurer(Measurer()))


def options(kind: str) -> str:
    is_themed = bool(kind)
    config = {
        "theme": "base" if is_themed else "default",
        "themeVariables": colours.THEME_VARIABLES if is_themed else {},
        "look": "classic",
        "htmlLabels": False,
        "flowchart": {"wrappingWidth": 200},
        "state": {"wrappingWidth": 200},
        "sequence": {"mirrorActors": False, "actorMargin": 16, "width": 100, "diagramMarginX": 10},
        # A diagram's own configuration cannot change these.
        "secure": [
            "secure",
            "securityLevel",
            "theme",
            "themeVariables",
            "themeCSS",
            "darkMode",
            "look",
            "htmlLabels",
        ],
    }
    if kind in ("flowchart", "state"):
        # merman's own choice, ELK, ends some edges along a node's border, which hides half of the
        # arrowhead.
        config["layout"] = "dagre"
    return json.dumps(
        {"site_config": config, "svg": {"diagram_id": "diagram", "pipeline": "resvg-safe"}}
    )


def connections(kind: str, model: dict[str, Any]) -> list[tuple[str, str, str]]:
    """From what, to what, and with what label."""
    if kind == "sequence":
        names = {key: actor["description"] for key, actor in model["actors"].items()}
        messages = [
            each
            for each in model["messages"]
            if each["from"] and each["to"] and "placement" not in each
        ]
        edges = [(each["from"], each["to"], each["message"]) for each in messages]
    elif kind == "class":
        names, edges = {key: each["label"] for key, each in model["classes"].items()}, []
        for each in model["relations"]:
            # An arrowhead is at what is pointed to, and a diamond is at the whole.
            is_reversed = each["relation"]["type1"] in (1, 3, 4) or each["relation"]["type2"] in (
                0,
                2,
            )
            start, end = ("id2", "id1") if is_reversed else ("id1", "id2")
            edges.append((each[start], each[end], each["title"]))
    elif kind in ("flowchart", "state"):
        marks = {"stateStart": "●", "stateEnd": "◉"}
        names = {
            node["id"]: marks.get(node.get("shape")) or node.get("label") for node in model["nodes"]
        }
        edges = [
            (e.get("from") or e["start"], e.get("to") or e["end"], e.get("label"))
            for e in model["edges"]
        ]
    else:
        return []
    return [
        (names.get(start) or start, names.get(end) or end, label or "")
        for start, end, label in edges
    ]


def description(kind: str, model: dict[str, Any], picture: Picture) -> str:
    sentences = [model[key] for key in ("accTitle", "accDescr") if model.get(key)]
    sentences = sentences or [
        f"{a} → {b}" + (f" ({label})" if label else "") for a, b, label in connections(kind, model)
    ]
    sentences = sentences or ["".join(text.itertext()) for text in picture.root.iter("text")]
    return html.unescape(re.sub(r"<br\s*/?>", " ", ". ".join(sentences)))


def fault(source: str, error: Any) -> dict[str, Any]:
    findings = json.loads(ENGINE.analyze_json(source, None))["diagnostics"]
    first: dict[str, Any] = next((each for each in findings if each["severity"] == "error"), {})
    return {
        # The offset would mean nothing to an author, who is given the line.
        "fault": re.sub(r" at \d+$", "", first.get("message") or error.message),
        "line": (first.get("span") or {}).get("line"),
    }


def answer(source: str) -> str:
    if not source.strip():
        return json.dumps({"fault": "it is empty; 'patternbook test --update' fills in a trace"})
    try:
        model = json.loads(ENGINE.parse_json(source, None))
        kind = next((name for name in THEMED if model.get("type", "").startswith(name)), "")
        drawn = literals.protected(source, model.get("type", ""))
        if drawn != source:
            model = json.loads(ENGINE.parse_json(drawn, None))
        picture = Picture(ENGINE.render_svg(drawn, options(kind)), is_themed=bool(kind))
    except merman.MermanError.Binding as error:
        return json.dumps(fault(source, error))
    if kind == "sequence":
        picture.show_frames()
    words = literals.restored(description(kind, model, picture))
    for element in picture.root.iter():
        element.text = element.text and literals.restored(element.text)
    svg = tostring(picture.root, encoding="unicode")
    return json.dumps({"svg": svg, "isThemed": bool(kind), "description": words})
