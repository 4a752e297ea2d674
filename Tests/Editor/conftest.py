"""Starts `patternbook lsp` for each test, under pytest-lsp's profiles of VS Code and Neovim."""

from collections.abc import AsyncIterator
from pathlib import Path

import pytest
import pytest_asyncio
from editor import BINARY, Editor
from lsprotocol import types
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities


@pytest_asyncio.fixture(params=["visual-studio-code", "neovim"])
async def editor(request: pytest.FixtureRequest, tmp_path: Path) -> AsyncIterator[Editor]:
    client = await ClientServerConfig(server_command=[BINARY, "lsp"]).start()
    assert isinstance(client, LanguageClient)
    result = await client.initialize_session(
        types.InitializeParams(capabilities=client_capabilities(request.param))
    )
    yield Editor(client, tmp_path.resolve(), result.capabilities.position_encoding or "")
    await client.shutdown_session()
    await client.stop()  # type: ignore[no-untyped-call]
