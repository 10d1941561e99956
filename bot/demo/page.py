"""simcord's page is a developer's workbench. A little is appended to make it a player's.

simcord has no public hook for this, which is one reason why its version is pinned.
"""

from typing import Any

from simcord.preview import Preview
from simcord.preview._server import PreviewServer

_ADDITIONS = {
    "/app.js": """
        document.title = "Codebreaker demo";
        // Enter sends a command that is typed in full, rather than only picking it from the list.
        document.addEventListener("keydown", ({ key, target }) => {
          if (key !== "Enter" || target.id !== "channel-composer-input") return;
          const offered = document.querySelector(".command-entry.is-active strong");
          if (offered && offered.textContent !== target.value.trim().toLowerCase()) return;
          target.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
        }, { capture: true });
        // The newest message comes into view, even after a change of player.
        {
          const list = document.getElementById("channel-message-list");
          let newest;
          new MutationObserver(() => {
            if (newest === list.lastElementChild) return;
            newest = list.lastElementChild;
            requestAnimationFrame(() => newest?.scrollIntoView());
          }).observe(list, { childList: true });
        }
    """,
    "/preview.css": """
        #capture-open, #inspector-toggle, #view-action-output, #back-activity, .session-menu {
          display: none !important;
        }
    """,
}


class _PlayersServer(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path in _ADDITIONS:
            response.text += _ADDITIONS[request.path]
        return response


def adapt(preview: Preview, port: int) -> Preview:
    preview._server = _PlayersServer(preview, port)
    return preview
