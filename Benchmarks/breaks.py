"""Counts how often the pattern check tells our sound samples from broken versions of them.

Tests/Fixtures/Breaks has the samples, each with edits that break it and edits that are harmless.
The ones with a `limit`, which the check is known to get wrong, count too. The definitions were
tuned on those, and not on the ones in Benchmarks/held-out. All are model-labelled.
"""

import tomllib
from collections import Counter
from pathlib import Path
from typing import Any

from checking import check, fence, print_header, print_row, share

SAMPLES = Path(__file__).resolve().parent.parent / "Tests/Fixtures/Breaks"
SETS = {"Tuned on": SAMPLES, "Held out": Path(__file__).resolve().parent / "held-out"}


def count_verdicts(patternbook: str, sample: dict[str, Any]) -> Counter[str]:
    def versions(kind: str) -> list[str]:
        return [sample["code"].replace(edit["old"], edit["new"]) for edit in sample.get(kind, [])]

    sound, broken = [sample["code"], *versions("harmless")], versions("breaks")
    info = f"{sample['language']} pattern={sample['pattern']}"
    results = check(patternbook, [fence(info, code) for code in sound + broken])
    holds = [result.verdicts == ["holds"] for result in results[: len(sound)]]
    caught = [result.verdicts in (["flawed"], ["mismatch"]) for result in results[len(sound) :]]
    # If the sample is refused as it is written, refusing its broken versions shows nothing.
    return Counter(
        sound=len(sound),
        accepted=sum(holds),
        broken=len(broken),
        caught=sum(caught) if holds[0] else 0,
    )


def measure_breaks(patternbook: str, languages: list[str]) -> None:
    print_header("Samples", "Sound versions accepted", "Broken versions caught")
    for name, folder in SETS.items():
        row = Counter[str]()
        for language in languages:
            samples = tomllib.loads((folder / f"{language}.toml").read_text(encoding="utf-8"))
            for sample in samples.values():
                row += count_verdicts(patternbook, sample)
        print_row([name, share(row["accepted"], row["sound"]), share(row["caught"], row["broken"])])
