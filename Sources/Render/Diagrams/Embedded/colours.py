"""The colours of a Mermaid diagram.

diagram.css knows ours by their values, and gives them the theme's.
"""

from __future__ import annotations

import colorsys
import re

INK, LINE, PAGE, BOX, GROUP, NOTE = "#26231e", "#645e53", "#fffffe", "#f5f2ea", "#faf8f4", "#f8edcf"
OURS = {INK, LINE, PAGE, BOX, GROUP, NOTE}
DARK_NAMES = {"black", "blue", "brown", "green", "indigo", "maroon", "navy", "purple", "teal"}

THEME_VARIABLES = {
    variable: colour
    for colour, variables in {
        INK: """textColor primaryTextColor secondaryTextColor tertiaryTextColor nodeTextColor
            titleColor classText actorTextColor signalTextColor labelTextColor loopTextColor
            noteTextColor stateLabelColor transitionLabelColor""",
        LINE: """lineColor primaryBorderColor secondaryBorderColor tertiaryBorderColor nodeBorder
            clusterBorder defaultLinkColor arrowheadColor actorBorder actorLineColor signalColor
            labelBoxBorderColor noteBorderColor activationBorderColor transitionColor
            specialStateColor stateBorder compositeBorder innerEndBackground""",
        PAGE: """background edgeLabelBackground labelBackgroundColor sequenceNumberColor
            compositeBackground rowOdd relationLabelBackground""",
        BOX: """primaryColor secondaryColor mainBkg nodeBkg actorBkg labelBoxBkgColor
            activationBkgColor stateBkg compositeTitleBackground""",
        GROUP: "tertiaryColor clusterBkg altBackground rowEven",
        NOTE: "noteBkgColor",
    }.items()
    for variable in variables.split()
}


def parse(colour: str) -> tuple[str, float]:
    """A name or "#rrggbb", and an opacity."""
    colour = colour.strip().lower()
    numbers = (
        [float(number) for number in re.findall(r"-?\d*\.?\d+(?:e-?\d+)?", colour)]
        if "(" in colour
        else []
    )
    if re.fullmatch(r"#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})", colour):
        digits = colour[1:] if len(colour) > 5 else "".join(digit * 2 for digit in colour[1:])
        return "#" + digits[:6], int(digits[6:] or "ff", 16) / 255
    if colour.startswith(("rgb", "hsl")) and len(numbers) >= 3:
        first, second, third = numbers[:3]
        if colour.startswith("hsl"):
            first, second, third = (
                255 * part for part in colorsys.hls_to_rgb(first / 360, third / 100, second / 100)
            )
        channels = "".join(
            f"{min(255, max(0, round(part))):02x}" for part in (first, second, third)
        )
        return "#" + channels, min([*numbers[3:], 1])
    return (colour if colour.isalpha() and colour != "transparent" else "none"), 1


def is_dark(colour: str) -> bool:
    if not colour.startswith("#"):
        return colour.startswith("dark") or colour in DARK_NAMES
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue < 128
