"""Times one edit in a small and in a large book: in the language server, and in the preview."""

import json
import re
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

from books import chapter_file, own_sections, write_large_book
from preview import serving

SMALL_BOOK = 50
CLAIMED_SAMPLE = """
```swift pattern=strategy
protocol Toll { func price(for axles: Int) -> Int }
struct Flat: Toll { func price(for axles: Int) -> Int { 5 } }
struct PerAxle: Toll { func price(for axles: Int) -> Int { axles * NUMBER } }

final class Bridge {
    var toll: Toll
    init(toll: Toll) { self.toll = toll }
    func charge(axles: Int) -> Int { toll.price(for: axles) }
}
```
"""


class Editor:
    """Has one chapter open in `patternbook lsp`."""

    def __init__(self, patternbook: str, chapter: Path) -> None:
        self.server = subprocess.Popen(
            [patternbook, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.text = chapter.read_text(encoding="utf-8") + CLAIMED_SAMPLE
        self.uri, self.version = chapter.as_uri(), 0
        self.send("initialize", {"capabilities": {}}, id=1)
        document = {"uri": self.uri, "version": 0, "text": self.text}
        self.send("textDocument/didOpen", {"textDocument": document})
        self.wait_for_diagnostics()

    def send(self, method: str, params: object, **fields: int) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params} | fields).encode()
        assert self.server.stdin
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def wait_for_diagnostics(self) -> Any:
        assert self.server.stdout
        while True:
            length = int(self.server.stdout.readline().split(b":")[1])
            params = json.loads(self.server.stdout.read(length + 2)).get("params", {})
            if (params.get("uri"), params.get("version")) == (self.uri, self.version):
                return params["diagnostics"]

    def time_keystroke(self) -> float:
        """In milliseconds. The sample's text is new each time, so it has to be parsed."""
        self.version += 1
        change = {"text": self.text.replace("NUMBER", str(self.version))}
        document = {"uri": self.uri, "version": self.version}
        start = time.perf_counter()
        self.send("textDocument/didChange", {"textDocument": document, "contentChanges": [change]})
        self.wait_for_diagnostics()
        return (time.perf_counter() - start) * 1000

    def megabytes(self) -> float:
        status = Path(f"/proc/{self.server.pid}/status").read_text()
        return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024

    def quit(self) -> None:
        self.server.communicate()


def time_keystrokes(patternbook: str, chapter: Path, edits: int) -> float:
    editor = Editor(patternbook, chapter)
    times = [editor.time_keystroke() for _ in range(100)]
    early = editor.megabytes()
    times += [editor.time_keystroke() for _ in range(edits - 100)]
    median = statistics.median(times)
    print(f"    keystroke to diagnostics: median {median:.1f} ms, slowest {max(times):.1f} ms")
    print(f"    memory: {early:.0f} MB after 100, {editor.megabytes():.0f} MB after {len(times)}")
    editor.quit()
    return median


def time_saves(patternbook: str, book: Path, chapter: Path, saves: int) -> float:
    """From the save until the server gives the new page. No browser takes part."""
    times = []
    opener = build_opener(ProxyHandler({}))
    with serving(patternbook, book) as root:
        url = root + chapter.relative_to(book / "content").with_suffix(".html").as_posix()
        for number in range(saves):
            time.sleep(0.3)
            text, start = f"Afterthought {number}.", time.perf_counter()
            with chapter.open("a", encoding="utf-8") as file:
                file.write(f"\n{text}\n")
            while text.encode() not in opener.open(url).read():
                time.sleep(0.001)
            times.append((time.perf_counter() - start) * 1000)
    median = statistics.median(times)
    print(f"    save to served page: median {median:.1f} ms, slowest {max(times):.1f} ms")
    return median


def time_editing(patternbook: str, folder: Path, chapters: int, edits: int, saves: int) -> None:
    """The preview's large book has twice as many chapters as the editor's."""

    def generate(count: int) -> tuple[Path, Path]:
        print(f"  {count} chapters")
        book = folder.resolve() / str(count)
        write_large_book(book, count, own_sections())
        return book, book / "content" / chapter_file(count // 2)

    print("Typing in a claimed sample")
    small, large = [
        time_keystrokes(patternbook, generate(count)[1], edits) for count in (SMALL_BOOK, chapters)
    ]
    print(f"  the large book takes {large / small:.2f} times as long")
    print("Saving a chapter")
    small, large = [
        time_saves(patternbook, *generate(count), saves) for count in (SMALL_BOOK, 2 * chapters)
    ]
    print(f"  the large book takes {large / small:.2f} times as long, {large - small:.0f} ms more")
