"""Damaged input gets findings, and never a crash or a hang.

Each text is changed at a few random places. MUTATIONS sets how many versions are made of each.
"""

import json
import os
import random
import re
import subprocess
from pathlib import Path

import pytest

VERSIONS = int(os.environ.get("MUTATIONS", "20"))
SIGNS = [
    *"{}()[]<>\"'`=:#/*\\.,-\n\t ",
    "...",
    "```",
    "<!--",
    "-->",
    "/*:",
    "*/",
    "é",
    "👩‍🚀",
    "\r",
]

ATTRIBUTES = """\
<!-- patternbook: pattern=singleton group=clock roles="singleton:Clock" -->
## Clock

```swift
final class Clock { static let one = Clock(); private init() {} }  // <1>
```

1. There is one.

{/* patternbook: run fails="no hour" */}
```python
raise ValueError("no hour")  # (1)!
```
"""

STEPS = """\
```LANGUAGE run name=first
class Rate { FIELD FIRST SECOND }
```

```output
3
```

```LANGUAGE after=first removes="Rate.extra" name=second diagram
class Rate {
    ...
    SECOND
}
```

```LANGUAGE after=second pattern=strategy
class Fee { FIELD }
```

```mermaid trace=first
sequenceDiagram
    actor Main
    Main->>Rate: cost()
```
"""
MEMBERS = {
    "swift": ("let base = 1\n", "func extra() -> Int { 2 }\n", "func cost() -> Int { base }\n"),
    "java": ("int base = 1;\n", "int extra() { return 2; }\n", "int cost() { return base; }\n"),
    "typescript": ("base = 1;\n", "extra() { return 2; }\n", "cost() { return this.base; }\n"),
}

EXCERPT = """\
```java source=Till.java
class Till {
    @Override
    void take(int amount) { cents += amount; log("took", ...); }
}
```

```java
{{#include Till.java:Till.take}}
```
"""
TILL = 'class Till {\n  int cents;\n  void take(int sum) { cents += sum; log("took", sum); }\n}\n'

PLAYGROUND = """\
//: [Previous](@previous) | [Next](@next)
/*:
 # Clock
 There is *one*. /* A comment inside. */
 - Note: It ticks.
 */
final class Clock { /*: inline */ let text = "//: no prose" }
//: ## Use
print(Clock().text)
"""


def steps(language: str) -> str:
    text = STEPS.replace("LANGUAGE", language)
    for name, member in zip(("FIELD", "FIRST", "SECOND"), MEMBERS[language], strict=True):
        text = text.replace(name, member)
    return text


TEXTS = {
    "attributes.md": ATTRIBUTES,
    "excerpt.md": EXCERPT,
    "playground.swift": PLAYGROUND,
    **{f"steps-{language}.md": steps(language) for language in MEMBERS},
}


def mutated(text: str, generator: random.Random) -> str:
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(generator.randint(1, 4)):
        start = generator.randrange(len(pieces))
        other = generator.randrange(len(pieces))
        length = generator.randint(1, 12)
        replacement = generator.choice(
            [[], [generator.choice(SIGNS)], pieces[other : other + length]]
        )
        pieces[start : start + generator.choice([0, 1, length])] = replacement
    return "".join(pieces)


@pytest.mark.parametrize("name", TEXTS)
def test_damaged_text(name: str, tmp_path: Path) -> None:
    generator = random.Random(name)
    for number in range(VERSIONS):
        (tmp_path / f"{number}-{name}").write_bytes(mutated(TEXTS[name], generator).encode())
    (tmp_path / "Till.java").write_text(TILL)
    (tmp_path / "book.yml").write_text(
        'checked-languages: [swift, java, python, typescript]\nsource-chapters: ["*.swift"]\n'
    )
    binary = os.path.abspath(os.environ["PATTERNBOOK"])
    for command in (["build"], ["check", "--fix"]):
        done = subprocess.run(
            [binary, *command, "--format", "json", "--no-cache"],
            cwd=tmp_path,
            capture_output=True,
            timeout=120 + VERSIONS,
            check=False,
        )
        assert done.returncode in (0, 1), done.stderr.decode(errors="replace")
        assert json.loads(done.stdout)["summary"]["chapters"] == VERSIONS
