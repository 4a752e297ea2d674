"""A real Neovim without a screen, set up as the manual says."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from editor import BINARY, SECONDS_TO_WAIT

HERE = Path(__file__).parent
NEOVIM = shutil.which("nvim")


@pytest.mark.skipif(not NEOVIM and not os.environ.get("CI"), reason="Neovim is not installed")
def test_an_editing_session(tmp_path: Path) -> None:
    manual = (HERE / "../../docs/editors.md").read_text(encoding="utf-8")
    (tmp_path / "init.lua").write_text(re.findall(r"(?s)```lua\n(.*?)```", manual)[0])
    book = tmp_path / "book"
    book.mkdir()
    (book / "book.yml").write_text("title: Tides\n")
    (book / "a.md").write_text("# A\n\n😀 [B](b.md#costs)\n", encoding="utf-8")
    (book / "b.md").write_text("# B\n\n## Costs\n")
    own_folders = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "DATA", "STATE")}
    path = {"PATH": os.path.dirname(BINARY) + os.pathsep + os.environ["PATH"]}
    printed = subprocess.check_output(
        [NEOVIM or "nvim", "--headless", "-u", tmp_path / "init.lua", "-l", HERE / "session.lua"],
        cwd=book,
        env=os.environ | own_folders | path,
        timeout=3 * SECONDS_TO_WAIT,
    )
    assert json.loads(printed) == {
        "typed": ["heading-space"],
        "fixed": "## Late",
        "jumped": ["b.md", 3],
        "affected": [["link-anchor", len("😀 ".encode())]],
    }
