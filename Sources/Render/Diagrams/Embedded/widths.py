"""Tells merman how wide a text will be.

Its own estimate is too narrow for the fonts that many readers have.
"""

from __future__ import annotations

import re
import unicodedata
from typing import Any

import literals
import merman  # type: ignore[import-not-found, import-untyped, unused-ignore]

# Mermaid's sizes are set this much smaller, to suit the page's text.
TEXT_SCALE = 0.86
LINE_HEIGHT = 1.1
# In ems, roughly as in DejaVu Sans, which is the widest font that stands in for Arial.
WIDTHS = {
    sign: width
    for signs, width in {
        "iljI'": 0.29,
        " .,:;|/-f": 0.34,
        "tr()[]!": 0.41,
        "sczL_*": 0.53,
        "w<>+=#~&": 0.84,
        "mMW%@": 0.98,
    }.items()
    for sign in signs
}
WIDTH_OPERATIONS = {
    "COMPUTED_LENGTH",
    "SIMPLE_B_BOX_WIDTH",
    "RAW_B_BOX_WIDTH",
    "TSPAN_B_BOX_WIDTH",
    "WRAP_PROBE_B_BOX_WIDTH",
}
BOX_OPERATIONS = {"MEASURE", "WRAPPED", "MERMAID_CALCULATE_TEXT_DIMENSIONS"}


def ems(sign: str) -> float:
    if unicodedata.east_asian_width(sign) in "WF":
        return 1.05
    return 0 if unicodedata.combining(sign) else WIDTHS.get(sign, 0.73 if sign.isupper() else 0.63)


class Measurer(merman.MermanTextMeasurer):  # type: ignore[misc, unused-ignore]
    def measure(self, request: Any) -> Any:
        """None leaves the request to merman."""
        lines = [literals.restored(line) for line in re.split(r"\n|<br\s*/?>", request.text)]
        boldness = 1.13 if request.font_weight in ("bold", "bolder", "600", "700") else 1
        width = (
            max(sum(map(ems, line)) for line in lines) * boldness * request.font_size * TEXT_SCALE
        )
        # A state's label comes with a width to wrap at, yet is drawn unwrapped.
        wraps = request.wrap_mode.name == "HTML_LIKE" and width > (request.max_width or width)
        kinds = merman.MermanTextMeasurementResultKind
        if request.operation.name in WIDTH_OPERATIONS:
            kind = kinds.LENGTH
        elif request.operation.name == "B_BOX_X":
            kind = kinds.HORIZONTAL_EXTENTS
        elif request.operation.name in BOX_OPERATIONS and not wraps:
            kind = kinds.METRICS
        else:
            return None
        return merman.MermanTextMeasureResult(
            result_kind=kind,
            width=width,
            height=len(lines) * LINE_HEIGHT * request.font_size,
            length=width,
            line_count=len(lines),
            bbox_left=width / 2,
            bbox_right=width / 2,
            raw_width=None,
        )
