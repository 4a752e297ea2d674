"""The macOS way of `make install`, against stand-ins that answer as the manuals of Apple's
tools say.
"""

import shutil
import subprocess
from pathlib import Path

INSTALL = Path(__file__).resolve().parents[2] / "Scripts/package/install.sh"
OTOOL = r"""
case $1$2 in
    -l*) printf '          cmd LC_RPATH\n         path %s (offset 12)\n' /usr/lib/swift @loader_path "$HOST" ;;
    *Parser.dylib) printf '\t@rpath/libSwift%s.dylib (compatibility version 0.0.0)\n' Parser Syntax ;;
    *patternbook) printf '\t%s (compatibility version 1.0.0)\n' /usr/lib/libSystem.B.dylib @rpath/libSwiftParser.dylib ;;
esac
"""


def test_installing_on_macos_needs_no_linux_tool(tmp_path):
    tools, host, prefix, log = (
        tmp_path / name for name in ("tools", "X code/usr/lib/swift/host", "a prefix", "log")
    )
    tools.mkdir()
    host.mkdir(parents=True)
    for name in ("Parser", "Syntax", "Unused"):
        (host / f"libSwift{name}.dylib").touch()
    for name in ("bash", "chmod", "cp", "dirname", "grep", "mkdir", "mktemp", "rm", "sed", "sort"):
        (tools / name).symlink_to(shutil.which(name))
    note = f'echo "$1 $2" >>"{log}"'
    scripts = {
        "uname": "echo Darwin",
        "otool": OTOOL,
        "install_name_tool": note,
        "codesign": note,
        "built": "echo $1",
    }
    for name, text in scripts.items():
        (tools / name).write_text(f"#!/bin/sh\n{text}\n")
        (tools / name).chmod(0o755)

    subprocess.run(
        [INSTALL, tools / "built", prefix], env={"PATH": tools, "HOST": host}, check=True
    )

    copied = sorted(library.name for library in prefix.glob("lib/patternbook/*.dylib"))
    assert copied == ["libSwiftParser.dylib", "libSwiftSyntax.dylib"]
    calls = [
        f"-delete_rpath {host}",
        "-add_rpath @executable_path/../lib/patternbook",
        "--force --sign",
    ]
    assert log.read_text().splitlines() == calls
    assert (prefix / "share/man/man1/patternbook.1").read_text() == "man\n"
