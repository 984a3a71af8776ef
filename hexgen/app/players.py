"""The players' pages. They can only be read, and have nothing behind them but the screen."""

from typing import TYPE_CHECKING

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from hexgen.app.guard import has_secret, with_headers
from hexgen.app.pages import page
from hexgen.app.replies import picture
from hexgen.limits import MAX_PLAYERS

if TYPE_CHECKING:
    from hexgen.app.state import AppState


def players_app(state: "AppState") -> ASGIApp:
    projector, links = state.projector, state.links

    def full() -> Response | None:
        if projector.feed.followers < MAX_PLAYERS:
            return None
        return PlainTextResponse(f"{MAX_PLAYERS} screens are open, which is the limit.", 503)

    async def screen(_: Request) -> Response:
        return full() or HTMLResponse(page("players.html"))

    async def events(_: Request) -> Response:
        return full() or projector.feed.response()

    async def clock(_: Request) -> Response:
        return PlainTextResponse(str(projector.torch_left()))

    async def map_(request: Request) -> Response:
        png = projector.picture(request.path_params["name"])
        return picture(png, lasting=True) if png else PlainTextResponse("That map has gone.", 404)

    routes = {"": screen, "events": events, "torch": clock, "maps/{name}.png": map_}
    router = Router([Route(f"/p/{{key}}/{path}", handler) for path, handler in routes.items()])

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        refusal = PlainTextResponse("This link does not work. Ask your referee for another.", 404)
        chosen = router if has_secret(scope, "p", links.players) else refusal
        await chosen(scope, receive, with_headers(send))

    return app
