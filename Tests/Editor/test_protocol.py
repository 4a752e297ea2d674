"""What no real client sends: malformed messages, and messages out of order."""

import json
import random
import re
import subprocess
from pathlib import Path
from typing import Any

import pytest
from editor import BINARY, SECONDS_TO_WAIT


def framed(body: bytes) -> bytes:
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def message(method: str, params: object = None, **fields: object) -> bytes:
    return framed(
        json.dumps({"jsonrpc": "2.0", "method": method, "params": params} | fields).encode()
    )


START = message("initialize", {"capabilities": {}}, id=1)
END = message("shutdown", id="last") + message("exit")


def exchange(sent: bytes) -> tuple[int, list[Any]]:
    """The exit status, and all that the server wrote."""
    server = subprocess.run(
        [BINARY, "lsp", "--stdio"],
        input=sent,
        stdout=subprocess.PIPE,
        timeout=SECONDS_TO_WAIT,
        check=False,
    )
    bodies = re.split(rb"Content-Length: \d+\r\n\r\n", server.stdout)[1:]
    return server.returncode, [json.loads(body) for body in bodies]


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (framed(b"{not json"), -32700),
        (framed(b'"\xff"'), -32700),
        (b"Content-Length: many\r\n\r\n{}", -32700),
        (b"Content-Length: -1\r\n\r\n", -32700),
        (b"Content-Length: 99999999999999\r\n\r\n", -32700),
        (framed(b"[]"), -32600),
        (framed(b'{"id": 2}'), -32600),
        (START, -32600),
        (message("textDocument/rename", {}, id=2), -32601),
        (message("textDocument/hover", {"position": "here"}, id=2), -32602),
    ],
)
def test_a_bad_message_gets_an_error_and_the_server_goes_on(sent: bytes, code: int) -> None:
    status, [_, answer, last] = exchange(START + sent + END)
    assert answer["error"]["code"] == code
    assert (status, last) == (0, {"jsonrpc": "2.0", "id": "last", "result": None})


def test_a_request_before_initialize_is_refused() -> None:
    status, [answer] = exchange(message("shutdown", id=1) + message("exit"))
    assert (status, answer["error"]["code"]) == (1, -32002)


@pytest.mark.parametrize("number", [-5, 0, 7, 2**63 - 1])
def test_positions_outside_the_document(tmp_path: Path, number: int) -> None:
    document = {"uri": (tmp_path / "a.md").as_uri(), "version": 1}
    position = {"line": number, "character": number}
    change = {"range": {"start": position, "end": position}, "text": "[x](gone.md)"}
    sent = START + message("textDocument/didOpen", {"textDocument": document | {"text": "é\n"}})
    sent += message(
        "textDocument/didChange", {"textDocument": document, "contentChanges": [change]}
    )
    for method in ("hover", "completion", "definition"):
        params = {"textDocument": document, "position": position}
        sent += message(f"textDocument/{method}", params, id=method)
    status, answers = exchange(sent + END)
    assert status == 0 and not any("error" in answer for answer in answers)
    assert answers[-2]["params"]["diagnostics"][0]["code"] == "link-broken"


def test_documents_that_are_no_files_or_not_open() -> None:
    untitled = {"uri": "untitled:Untitled-1", "version": 1, "text": "[x](gone.md)"}
    sent = message("textDocument/didOpen", {"textDocument": untitled})
    sent += message("textDocument/didChange", {"textDocument": {"uri": "file:///none/a.md"}})
    status, [_, logged, _] = exchange(START + sent + END)
    assert status == 0 and "is not open" in logged["params"]["message"]


def test_damaged_messages(tmp_path: Path) -> None:
    document = {"uri": (tmp_path / "a.md").as_uri(), "version": 1, "languageId": "markdown"}
    position = {"line": 2, "character": 12}
    span = {"start": position, "end": position}
    text = "# A\n\n```swift pattern=singleton\nclass Clock {}\n```\n[A](#a)\n"
    parameters = {
        "textDocument": document | {"text": text},
        "contentChanges": [{"range": span, "text": "é"}],
        "position": position,
        "range": span,
        "context": {"diagnostics": []},
    }
    methods = [
        "didOpen",
        "didChange",
        "didClose",
        "hover",
        "completion",
        "definition",
        "codeAction",
    ]
    generator = random.Random(1)
    sent = START
    for number in range(2, 400):
        method = generator.choice(methods)
        request = {} if method.startswith("did") else {"id": number}
        body = message("textDocument/" + method, parameters, **request).split(b"\r\n\r\n")[1]
        pieces = re.findall(rb"\w+|\W", body)
        for _ in range(generator.randint(0, 2)):
            others = [b"", b"-1", b"null", b"1e99", b"9223372036854775807", b"\xff", b"[]"]
            pieces[generator.randrange(len(pieces))] = generator.choice(others + pieces[:20])
        sent += framed(b"".join(pieces))
    status, answers = exchange(sent + END)
    assert status == 0
    assert {"jsonrpc": "2.0", "id": "last", "result": None} in answers
