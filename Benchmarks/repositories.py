"""Reads files of public repositories at fixed commits. Nothing in them is run."""

import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

DEFAULT_CLONES = Path(__file__).resolve().parent.parent / ".build/clones"


@dataclass(frozen=True)
class Revision:
    git_directory: Path
    commit: str

    def git(self, *arguments: str) -> bytes:
        return subprocess.check_output(["git", "--git-dir", self.git_directory, *arguments])

    def read(self, path: str) -> str:
        text = self.git("show", f"{self.commit}:{path}").decode("utf-8-sig", "replace")
        return re.sub("\r\n?", "\n", text)

    def read_all(self, pattern: str) -> list[str]:
        """The texts of the files that match. `**/` in the pattern stands for any folders."""
        expression = re.escape(pattern).replace(r"\*\*/", "(.+/)?").replace(r"\*", "[^/]*")
        paths = self.git("ls-tree", "-r", "-z", "--name-only", self.commit).decode().split("\0")
        return [self.read(path) for path in sorted(paths) if re.fullmatch(expression, path)]


def fetch(clones: Path, repository: str, commit: str) -> Revision:
    """Downloads the commit from GitHub into `clones/OWNER+NAME/repo`, unless it is there."""
    revision = Revision(clones / repository.replace("/", "+") / "repo", commit)
    if not revision.git_directory.exists():
        subprocess.run(["git", "init", "--quiet", "--bare", revision.git_directory], check=True)
    git = ["git", "--git-dir", str(revision.git_directory)]
    if subprocess.run([*git, "cat-file", "-e", commit], check=False).returncode != 0:
        url = f"https://github.com/{repository}.git"
        print(f"Fetching {url}", file=sys.stderr)
        fetching = [
            *git,
            "fetch",
            "--quiet",
            "--depth",
            "1",
            url,
            f"{commit}:refs/tags/at-{commit}",
        ]
        if subprocess.run(fetching, check=False).returncode != 0:
            sys.exit(f"The commit {commit} of {repository} could not be fetched.")
    return revision
