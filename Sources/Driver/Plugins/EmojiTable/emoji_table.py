"""Writes the `emoji` package's codes as Swift, one "name emoji" to a line:  emoji_table.py OUTPUT"""

import re
import sys
from pathlib import Path

from emoji import EMOJI_DATA, STATUS  # type: ignore[import-not-found]  # Debian has it, and the linters do not


def main() -> None:
    qualified = {
        emoji: data
        for emoji, data in EMOJI_DATA.items()
        if data["status"] <= STATUS["fully_qualified"]
    }
    names = {data["en"]: emoji for emoji, data in qualified.items()}
    # The aliases are GitHub's names, and win where Unicode's differ.
    names.update(
        {alias: emoji for emoji, data in qualified.items() for alias in data.get("alias", [])}
    )
    lines = [
        f"{name[1:-1]} {emoji}"
        for name, emoji in sorted(names.items())
        if re.fullmatch(":[a-z0-9_+-]+:", name)
    ]
    source = 'enum EmojiTable {\nstatic let lines = """\n' + "\n".join(lines) + '\n"""\n}\n'
    Path(sys.argv[1]).write_text(source, encoding="utf-8")


main()
