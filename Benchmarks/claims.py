"""Claims each example of public catalogues as its own pattern, and as each rival pattern.

A file in catalogues/ lists the examples of one repository. An example's pattern is the one that
its author names. The `excluded` examples are model-labelled as not showing that pattern, and are
not counted.
"""

import tomllib
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from checking import check, fence, print_header, print_row, share
from repositories import fetch

CATALOGUES = Path(__file__).resolve().parent / "catalogues"
CREATIONAL = {"abstract-factory", "builder", "factory-method", "prototype", "singleton"}
STRUCTURAL = {"adapter", "bridge", "composite", "decorator", "facade", "flyweight", "proxy"}
BEHAVIOURAL = {"chain-of-responsibility", "command", "interpreter", "iterator", "mediator"}
BEHAVIOURAL |= {"memento", "observer", "state", "strategy", "template-method", "visitor"}
FAMILIES = [CREATIONAL | STRUCTURAL | BEHAVIOURAL, {"mvc", "mvp", "mvvm", "mvvm-c"}]


def rivals_of(pattern: str) -> list[str]:
    # An app with coordinators is still an MVVM app.
    true = {"mvvm-c", "mvvm"} if pattern == "mvvm-c" else {pattern}
    return [rival for family in FAMILIES if pattern in family for rival in sorted(family - true)]


def count_verdicts(patternbook: str, clones: Path, catalogue: dict[str, Any]) -> Counter[str]:
    revision = fetch(clones, catalogue["repository"], catalogue["commit"])
    counts = Counter(catalogues=1)
    for example in catalogue["examples"]:
        files = [
            revision.read(Path(example["folder"], name).as_posix()) for name in example["files"]
        ]
        info = catalogue["language"] + " group=example pattern="
        patterns = [example["pattern"], *rivals_of(example["pattern"])]
        chapters = ["".join(fence(info + name, code) for code in files) for name in patterns]
        own, *others = (set(result.verdicts) for result in check(patternbook, chapters))
        counts.update(true=1, accepted=own == {"holds"})
        counts.update(false=len(others), refused=sum("mismatch" in other for other in others))
        if own != {"holds"}:
            verdict = ", ".join(sorted(own)) or "not checked"
            place = Path(catalogue["repository"], example["folder"])
            print(f"{place}: {example['pattern']}: {verdict}", flush=True)
    return counts


def measure_claims(patternbook: str, clones: Path, languages: list[str]) -> None:
    rows: dict[str, Counter[str]] = defaultdict(Counter)
    for path in sorted(CATALOGUES.glob("*.toml")):
        catalogue = tomllib.loads(path.read_text(encoding="utf-8"))
        if catalogue["language"] in languages:
            rows[catalogue["language"]] += count_verdicts(patternbook, clones, catalogue)
    print_header("Language", "Catalogues", "True claims accepted", "False claims refused")
    for name, row in [*sorted(rows.items()), ("All", sum(rows.values(), Counter[str]()))]:
        accepted, refused = share(row["accepted"], row["true"]), share(row["refused"], row["false"])
        print_row([name, row["catalogues"], accepted, refused])
