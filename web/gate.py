"""Who may use the server."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK_NAMES = ("localhost", "127.0.0.1")
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    # The token is in the address, and the page links to puzz.link.
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Gate:
    """With a token, serves only below /TOKEN/. Without, serves only to a browser that asked for this machine."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self.app, self.token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
        elif self._admits(scope):
            await self.app({**scope, "root_path": f"/{self.token}" if self.token else ""}, receive, send_with_headers)
        else:
            refusal = PlainTextResponse("Open the address that `gridkey serve` printed; each start has a new one.", 403)
            await refusal(scope, receive, send_with_headers)

    def _admits(self, scope: Scope) -> bool:
        if self.token:
            given = scope["path"].removeprefix("/").partition("/")[0]
            return secrets.compare_digest(given.encode(errors="replace"), self.token.encode())
        # Another site's name that was made to point here would let that site read the answers.
        return Headers(scope=scope).get("host", "").partition(":")[0] in LOOPBACK_NAMES
