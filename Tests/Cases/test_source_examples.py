"""The examples in a source chapter's leading docstring are tests too."""

import os
import subprocess
from pathlib import Path

import pytest


@pytest.mark.parametrize(("result", "status"), [(2, 0), (3, 1)])
def test_a_leading_docstring_is_run(result: int, status: int, tmp_path: Path) -> None:
    docstring = f'"""Adds.\n\n>>> add(1, 1)\n{result}\n"""\n'
    (tmp_path / "adder.py").write_text(docstring + "\ndef add(a, b):\n    return a + b\n")
    (tmp_path / "book.yml").write_text(
        'source-chapters: ["*.py"]\nchecked-languages: [python]\nsamples: run\n'
    )
    command = [os.path.abspath(os.environ["PATTERNBOOK"]), "test", "--strict"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == status, done.stdout + done.stderr
