#!/usr/bin/env python3
"""Installs the tree-sitter grammars that patternbook parses with, each with its licence.

    fetch_grammars.py [FOLDER]
    patternbook grammars | python3 - [FOLDER]

pip downloads each grammar's wheel and checks it against its pinned hash. Nothing in a wheel is run or installed into
Python. A grammar that is already in FOLDER, and whole, is left alone.
"""

from __future__ import annotations

import importlib.util
import os
import re
import subprocess
import sys
import tempfile
import zipfile
import zlib
from pathlib import Path

# Each language's grammar.txt. `patternbook grammars` fills this in; in the source tree they are read from disk.
PINS: dict[str, str] = {}


def default_folder() -> Path:
    """The user's own place on patternbook's search path."""
    named = os.environ.get("PATTERNBOOK_LIBRARIES", "")
    return (
        Path(named) if named.startswith("/") else Path.home() / ".local/lib/patternbook"
    ) / "languages"


def requirement(pin: str) -> str:
    """As in tree-sitter-java==0.23.2."""
    return next(
        line.split()[0] for line in pin.splitlines() if line.strip() and not line.startswith("#")
    )


def stamp(pin: str, library: bytes) -> bytes:
    """What lets patternbook tell a stale or damaged library before it loads one."""
    return f"{requirement(pin)} {zlib.crc32(library)}\n".encode()


def is_installed(pin: str, folder: Path) -> bool:
    try:
        return (folder / "grammar.stamp").read_bytes() == stamp(
            pin, (folder / "grammar.so").read_bytes()
        )
    except OSError:
        return False


def python_with_pip(scratch: Path) -> str:
    if importlib.util.find_spec("pip"):
        return sys.executable
    if subprocess.run(
        [sys.executable, "-m", "venv", scratch / "venv"], stdout=subprocess.DEVNULL, check=False
    ).returncode:
        sys.exit("This needs pip. On Debian and Ubuntu, install python3-venv.")
    return str(scratch / "venv/bin/python")


def download(pins: list[str], scratch: Path) -> None:
    requirements = scratch / "requirements.txt"
    requirements.write_text("\n".join(pins))
    command = [
        python_with_pip(scratch),
        "-m",
        "pip",
        "download",
        "--quiet",
        "--disable-pip-version-check",
        "--no-deps",
    ]
    command += [
        "--only-binary=:all:",
        "--require-hashes",
        f"--requirement={requirements}",
        f"--dest={scratch}",
    ]
    if subprocess.run(command, cwd=scratch, check=False).returncode:
        sys.exit("pip could not download the grammars.")


def replace(path: Path, content: bytes) -> None:
    """Renames, because to write into a library that a running patternbook has loaded would crash it."""
    partial = path.with_name(f"{path.name}.{os.getpid()}")
    partial.write_bytes(content)
    partial.replace(path)


def unpack(pin: str, scratch: Path, folder: Path) -> None:
    package = re.sub(r"[-.]", "_", requirement(pin).partition("==")[0])
    with zipfile.ZipFile(next(scratch.glob(f"{package}-*.whl"))) as wheel:
        library = wheel.read(next(name for name in wheel.namelist() if name.endswith(".so")))
        licence = wheel.read(next(name for name in wheel.namelist() if "/LICENSE" in name))
    folder.mkdir(parents=True, exist_ok=True)
    replace(folder / "LICENSE", licence)
    replace(folder / "grammar.so", library)
    replace(folder / "grammar.stamp", stamp(pin, library))


def main() -> None:
    if len(sys.argv) > 2 or any(argument.startswith("-") for argument in sys.argv[1:]):
        sys.exit(__doc__)
    target = Path(sys.argv[1]) if sys.argv[1:] else default_folder()
    pins = PINS or {
        path.parent.name: path.read_text() for path in Path(__file__).parent.glob("*/*/grammar.txt")
    }
    wanted = {
        name: pin for name, pin in sorted(pins.items()) if not is_installed(pin, target / name)
    }
    if not wanted:
        return
    with tempfile.TemporaryDirectory() as scratch:
        download(list(wanted.values()), Path(scratch))
        for name, pin in wanted.items():
            unpack(pin, Path(scratch), target / name)
    print(f"Installed the grammars of {', '.join(wanted)} in {target}")


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(f"The grammars could not be installed: {error}")
