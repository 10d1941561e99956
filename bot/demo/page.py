"""simcord's page is a developer's workbench. A little is appended to make it a player's.

simcord has no public hook for this, which is one reason why its version is pinned.
"""

from importlib.resources import files
from typing import Any

from simcord.preview import Preview
from simcord.preview._server import PreviewServer


class _PlayersServer(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path in ("/app.js", "/preview.css"):
            response.text += (files("bot.demo") / request.path[1:]).read_text(encoding="utf-8")
        return response


def adapt(preview: Preview, port: int) -> Preview:
    preview._server = _PlayersServer(preview, port)
    return preview
