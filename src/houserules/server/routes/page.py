"""The built page."""

import os
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from houserules.errors import HouserulesError

_FOLDER = Path(__file__).parents[1] / "static"
# Not left to `mimetypes`, which believes the Windows registry: there a script is often plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}


class Page(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=_FOLDER, html=True, check_dir=False)

    async def check_config(self) -> None:
        """Without a built page the rest of the server still works."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            raise HouserulesError("the WebSocket is at /ws", code="NOT_FOUND")
        await super().__call__(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        """An asset has a digest in its name, so browsers may keep it for good."""
        if path == "." and not _FOLDER.is_dir():
            raise HTTPException(404, "the page is not built; in the checkout, run: make run")
        response = await super().get_response(path, scope)
        is_asset = Path(path).parts[:1] == ("assets",)
        keep = "public, max-age=31536000, immutable" if is_asset else "no-cache"
        response.headers["cache-control"] = keep
        return response

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        if "content-type" in response.headers:
            kind = _TYPES.get(Path(full_path).suffix, "application/octet-stream")
            response.headers["content-type"] = kind
        return response
