"""Times `patternbook test` on small runnable samples."""

import shutil
import statistics
from pathlib import Path

from books import java_program, java_sample, swift_sample, write, write_runnable_book
from timing import timed


def time_testing(patternbook: str, folder: Path, samples: int, runs: int) -> None:
    for language, sample in (("Swift", swift_sample), ("Java", java_sample)):
        write_runnable_book(folder / language, samples, sample)
        print(f"Testing {samples} runnable {language} samples, median of {runs}")
        time_book(patternbook, folder / language, runs)
    print(
        f"  'java Main.java' on each in turn, once: {time_java(folder / 'by hand', samples):.2f} s"
    )


def time_book(patternbook: str, book: Path, runs: int) -> None:
    # Under --strict, a sample that was skipped fails the run.
    command = [patternbook, "test", "--strict"]
    cold, unchanged = [], []
    for _ in range(runs):
        shutil.rmtree(book / ".patternbook", ignore_errors=True)
        cold.append(timed(command, book).seconds)
        unchanged.append(timed(command, book).seconds)
    print(f"  cold {statistics.median(cold):.2f} s, unchanged {statistics.median(unchanged):.3f} s")


def time_java(folder: Path, samples: int) -> float:
    seconds = 0.0
    for number in range(samples):
        write(folder / "Main.java", java_program(number))
        seconds += timed(["java", "Main.java"], folder).seconds
    return seconds
