"""Times one run of a command."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_megabytes: float


def timed(command: list[str], folder: Path) -> Cost:
    """Ends the benchmark if the command fails: a failure's time means nothing."""
    with tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            log.seek(0)
            print(log.read()[-2000:], file=sys.stderr)
            sys.exit(f"{' '.join(command)} ended with status {process.returncode}")
    return Cost(seconds, peak_megabytes=usage.ru_maxrss / 1024)
