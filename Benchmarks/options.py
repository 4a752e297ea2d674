"""The options that both run.py and accuracy.py take."""

import argparse
import os
import shutil
from pathlib import Path

from repositories import DEFAULT_CLONES


def program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise argparse.ArgumentTypeError(f"there is no program '{name}'")
    return os.path.abspath(path)


def common_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "--patternbook", type=program, default="patternbook", help="the binary to measure"
    )
    parser.add_argument(
        "--clones",
        type=Path,
        default=DEFAULT_CLONES,
        help="where public repositories are kept, each as OWNER+NAME/repo (.build/clones)",
    )
    return parser
