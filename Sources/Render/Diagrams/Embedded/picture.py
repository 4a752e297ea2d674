"""Rewrites Mermaid's SVG as plain shapes and lines of text, each with its own paint, as Graphviz
writes them.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element, SubElement, fromstring

import colours
from styles import Style, StyleSheet, pixels
from widths import TEXT_SCALE

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polygon", "polyline"}
GEOMETRY = {
    "d",
    "points",
    "x",
    "y",
    "width",
    "height",
    "cx",
    "cy",
    "r",
    "x1",
    "y1",
    "x2",
    "y2",
    "transform",
}
STROKE = (
    "stroke-width",
    "stroke-dasharray",
    "stroke-linecap",
    "marker-start",
    "marker-end",
    "fill-rule",
    "rx",
    "ry",
)
FONT = ("font-weight", "font-style", "text-decoration")
# An author's colour behind several things is made this faint, so that the page's own text can be
# read on it.
BACKDROP_OPACITY = 0.25
BOTTOM_MARGIN = 10
# In a sequence diagram: a solid arrow, a dotted arrow, and a line of the label before either.
CALL_CLASSES = {"messageLine0": "call", "messageLine1": "reply", "messageText": "call-label"}
# Mermaid writes these here and there, whatever its theme.
WHITES = {"white", "#ffffff"}
GREYS = WHITES | {"black", "#000000", "#333333", "#666666", "#999999"}


@dataclass(frozen=True)
class Place:
    path: list[Element]
    style: Style
    # What an author filled the node with, if this is inside one.
    node_fill: str | None = None

    def is_in(self, *classes: str) -> bool:
        return any(
            name in classes for element in self.path for name in element.get("class", "").split()
        )


class Picture:
    def __init__(self, svg: str, is_themed: bool) -> None:
        self.source = fromstring(svg)
        for element in self.source.iter():
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {name.rpartition("}")[2]: value for name, value in element.items()}
        self.is_themed = is_themed
        self.sheet = StyleSheet(self.source)
        self.by_id = {element.get("id"): element for element in self.source.iter()}
        self.root = Element("svg", viewBox=self.source.get("viewBox", ""))
        self.markers = SubElement(self.root, "defs")
        self.copy_children(Place([self.source], self.sheet.style([self.source], {})), self.root)
        used = {
            element.get(end)
            for element in self.root.iter()
            for end in ("marker-start", "marker-end")
        }
        self.markers[:] = [marker for marker in self.markers if f"url(#{marker.get('id')})" in used]

    def show_frames(self) -> None:
        """Without actors at its foot, a sequence diagram is cut off before the frames that end
        it.
        """
        left, top, width, height = map(float, self.root.get("viewBox", "").split())
        rules = [
            float(line.get("y1", 0))
            for line in self.root.iter("line")
            if line.get("y1") == line.get("y2")
        ]
        # A call to oneself is a curve, whose last number is the y at which it ends.
        curves = [path.get("d", "") for path in self.root.findall(".//g[@class]/path")]
        ends = [float(y) for curve in curves for y in re.findall(r"[\d.]+", curve)[-1:]]
        height = max([height] + [y + BOTTOM_MARGIN - top for y in rules + ends])
        self.root.set("viewBox", f"{left:g} {top:g} {width:g} {height:g}")

    def inside(self, place: Place) -> Iterator[Place]:
        element = place.path[-1]
        target = self.by_id.get(element.get("href", "")[1:]) if element.tag == "use" else None
        for child in element if target is None or target in place.path else [target]:
            path = [*place.path, child]
            style = self.sheet.style(path, place.style)
            if style.get("display") != "none":
                yield replace(place, path=path, style=style)

    def copy_children(self, parent: Place, copy: Element) -> None:
        for place in self.inside(parent):
            element = place.path[-1]
            if element.tag == "marker":
                self.copy_children(place, SubElement(self.markers, "marker", element.attrib))
            elif element.tag == "defs":
                self.copy_children(place, Element("unseen"))
            elif element.tag in ("g", "a", "switch", "use", "svg"):
                self.copy_group(place, copy)
            elif element.tag in SHAPES and place.style.get("visibility") != "hidden":
                self.copy_shape(place, call_group(element, copy))
            elif element.tag == "text":
                self.copy_text(place, call_group(element, copy))

    def copy_group(self, place: Place, parent: Element) -> None:
        element = place.path[-1]
        if self.is_themed and "node" in element.get("class", "").split():
            place = replace(place, node_fill=next(self.authors_fills(place), None))
        if element.tag == "a":
            parent = SubElement(parent, "a", href=element.get("href", ""))
        shift = (
            f"translate({element.get('x', 0)} {element.get('y', 0)})"
            if element.tag in ("use", "svg")
            else ""
        )
        transform = element.get("transform", "") + shift
        # merman moves a transition's label down by half the height of the patch behind it, and so
        # off the patch.
        if (
            place.is_in("statediagram")
            and place.is_in("edgeLabel")
            and element.find("text") is not None
        ):
            transform = re.sub(r",\s*[\d.]+\)", ", 2)", transform)
        attributes = {"transform": rounded(transform), "opacity": place.style.get("opacity", "")}
        group = Element(
            "g", {name: value for name, value in attributes.items() if value not in ("", "1")}
        )
        self.copy_children(place, group)
        # merman centres a relation's label on the left edge of its patch.
        if place.is_in("edgeLabel") and (patch := group.find("rect")) is not None:
            middle = float(patch.get("x", 0)) + float(patch.get("width", 0)) / 2
            for line in group.findall("text[@text-anchor='middle']"):
                line.set("x", f"{middle:.1f}")
        parent.extend([group] if group.attrib and len(group) else list(group))

    def authors_fills(self, parent: Place) -> Iterator[str]:
        for place in self.inside(parent):
            fill, opacity = colours.parse(place.style.get("fill", "none"))
            if place.path[-1].tag not in SHAPES:
                yield from self.authors_fills(place)
            elif fill not in ("none", *colours.OURS) and opacity > 0.5 and not place.is_in("label"):
                yield fill

    def copy_shape(self, place: Place, parent: Element) -> None:
        element = place.path[-1]
        if element.tag == "rect" and not (element.get("width") and element.get("height")):
            return
        attributes = {name: rounded(value) for name, value in element.items() if name in GEOMETRY}
        for name in STROKE:
            if name in place.style:
                attributes[name] = re.sub(r"(?<=\d)px|[\"']", "", place.style[name])
        SubElement(
            parent,
            element.tag,
            attributes | self.paint(place, "fill") | self.paint(place, "stroke"),
        )

    def copy_text(self, place: Place, parent: Element) -> None:
        """Writes a text element for each line."""
        position = {"x": 0.0, "y": 0.0}
        line = None
        for run, text, is_start in self.runs(place):
            element, size = run.path[-1], float(run.style["font-size"])
            for axis in position if is_start else ():
                if element.get(axis) or element.get("d" + axis):
                    start = (
                        pixels(element.get(axis, ""), size) if element.get(axis) else position[axis]
                    )
                    position[axis] = start + pixels(element.get("d" + axis) or "0", size)
                    line = None
            if not text or (line is None and text.isspace()):
                continue
            if line is None:
                line = SubElement(parent, "text", self.setting(run, **position))
            font = {
                name: run.style[name]
                for name in FONT
                if run.style.get(name, "normal") not in ("normal", "400")
            }
            if len(line) == 0 or line[-1].attrib != font:
                SubElement(line, "tspan", font)
            line[-1].text = (line[-1].text or "") + text

    def runs(self, place: Place) -> Iterator[tuple[Place, str, bool]]:
        """Each stretch of text, and whether it starts its element."""
        yield place, place.path[-1].text or "", True
        for child in self.inside(place):
            if child.path[-1].tag != "title":
                yield from self.runs(child)
            yield place, child.path[-1].tail or "", False

    def setting(self, run: Place, x: float, y: float) -> dict[str, str]:
        anchor = run.style.get("text-anchor", "start")
        # These start at half their estimated width left of a node's centre, which is off centre in
        # any real font.
        is_title = run.is_in("label-group", "annotation-group") or (
            run.is_in("statediagram-state") and run.is_in("node")
        )
        if anchor == "start" and is_title:
            node = max(
                index
                for index, each in enumerate(run.path)
                if "node" in each.get("class", "").split()
            )
            shifts = (
                re.match(r"translate\(\s*(-?[\d.]+)", each.get("transform", ""))
                for each in run.path[node + 1 :]
            )
            anchor, x = "middle", -sum(float(shift[1]) for shift in shifts if shift)
        text = next(element for element in run.path if element.tag == "text")
        attributes = {
            "x": f"{x:.1f}",
            "y": f"{y:.1f}",
            "font-size": f"{float(run.style['font-size']) * TEXT_SCALE:.1f}",
            "text-anchor": anchor,
            "dominant-baseline": run.style.get("dominant-baseline", ""),
            "transform": text.get("transform", ""),
        }
        return {name: value for name, value in attributes.items() if value} | self.paint(
            run, "fill"
        )

    def paint(self, place: Place, name: str) -> dict[str, str]:
        """The attributes for a fill or a stroke.

        `color` marks an author's colour that a dark page has to lighten.
        """
        written = place.style.get(name, "black" if name == "fill" else "none")
        colour, opacity = colours.parse(
            place.style.get("color", "black") if written == "currentColor" else written
        )
        opacity *= pixels(place.style.get(name + "-opacity", "1"), 1)
        opacity *= pixels(place.style.get("opacity", "1"), 1)
        attributes = {}
        if self.is_themed and colour != "none":
            colour, opacity = themed(colour, opacity, place, is_fill=name == "fill")
            if colour not in colours.OURS and not place.node_fill and opacity > BACKDROP_OPACITY:
                attributes["color"] = colour
        return (
            attributes
            | {name: colour}
            | ({name + "-opacity": f"{opacity:.2f}"} if opacity < 1 else {})
        )


def call_group(element: Element, parent: Element) -> Element:
    """The parent for an element's copy. trace.js finds arrows and their labels by these groups."""
    names = [
        CALL_CLASSES[name] for name in element.get("class", "").split() if name in CALL_CLASSES
    ]
    return SubElement(parent, "g", {"class": names[0]}) if names else parent


def themed(colour: str, opacity: float, place: Place, is_fill: bool) -> tuple[str, float]:
    """A paint that can be seen on a light page and on a dark one.

    A node that an author filled keeps its colours.
    """
    is_text = place.path[-1].tag in ("text", "tspan")
    is_marker = any(element.tag == "marker" for element in place.path)
    if place.node_fill and is_text and colour in colours.OURS:
        return ("#ffffff" if colours.is_dark(place.node_fill) else "#000000"), opacity
    # Mermaid lets an edge show through its label.
    if place.is_in("edgeLabel") and not is_text:
        return colours.PAGE, 1
    if place.node_fill or colour in colours.OURS:
        return colour, opacity
    if is_fill and not is_text and not is_marker:
        return colour, min(opacity, BACKDROP_OPACITY)
    if is_marker and colour in WHITES:
        return colours.PAGE, opacity
    if colour in GREYS:
        return (colours.INK if is_text else colours.LINE), opacity
    return colour, opacity


def rounded(numbers: str) -> str:
    return re.sub(r"(\.\d\d)\d+(?![\de])", r"\1", numbers)
