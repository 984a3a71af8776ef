"""The referee's pages and requests. Each path follows /r/<token>/."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import get_args
from urllib.parse import quote

from msgspec import Struct
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from hexgen.app import forms, uploads
from hexgen.app.downloads import DownloadRequest
from hexgen.app.drafts import Choices
from hexgen.app.foes import FoeHitPoints, tick
from hexgen.app.live import LiveWorld
from hexgen.app.orders import Order
from hexgen.app.pages import filled_page
from hexgen.app.players import players_app
from hexgen.app.remarks import for_page
from hexgen.app.replies import body_of, picture, reply, sent
from hexgen.app.shelf import cover
from hexgen.app.state import AppState
from hexgen.app.things import behind
from hexgen.campaign.campaign import OvertakenError
from hexgen.errors import HexgenError
from hexgen.limits import MAX_INPUT_BYTES, MAX_PICTURE_BYTES
from hexgen.options import one_of

Handler = Callable[[Request], Awaitable[Response]]
_ROUTES: list[Route] = []


def referee_app(state: AppState) -> Starlette:
    app = Starlette(routes=_ROUTES)
    app.state.hexgen = state
    return app


def _route(method: str, path: str) -> Callable[[Handler], Handler]:
    def add(handler: Handler) -> Handler:
        async def answer(request: Request) -> Response:
            try:
                return await handler(request)
            except OvertakenError as error:
                return _refusal(request, str(error), 409)
            except (HexgenError, ClientDisconnect) as error:
                return _refusal(request, for_page(error).replace("`", ""), 400)
            except OSError as error:
                return _refusal(request, f"The disk refused that: {error.strerror}.", 500)
            except Exception:
                logging.getLogger("hexgen").exception("hexgen has a fault")
                return _refusal(request, "hexgen has a fault, which its window describes.", 500)

        _ROUTES.append(Route(f"/r/{{token}}/{path}", answer, methods=[method]))
        return handler

    return add


def _refusal(request: Request, message: str, status: int) -> Response:
    if "text/html" not in request.headers.get("accept", ""):
        return reply({"error": message}, status)
    shelf = f"/r/{request.path_params['token']}/"
    return HTMLResponse(
        filled_page("trouble.html", message=message, shelf=shelf, mendable=False), status
    )


def _state(request: Request) -> AppState:
    state: AppState = request.app.state.hexgen
    return state


async def _world(request: Request) -> LiveWorld:
    return await _state(request).world(request.path_params["world"])


@_route("GET", "")
async def _shelf(request: Request) -> Response:
    state = _state(request)
    shelf = state.shelf
    if shelf.single:
        return RedirectResponse(f"w/{quote(shelf.root.name)}/")
    cards = await asyncio.to_thread(shelf.cards)
    options = await asyncio.to_thread(forms.options)
    own = list(uploads.own_files(shelf))
    return HTMLResponse(filled_page("shelf.html", cards=cards, root=shelf.root, own=own, **options))


@_route("GET", "covers/{world}")
async def _cover(request: Request) -> Response:
    png = await asyncio.to_thread(cover, _state(request).shelf.folder(request.path_params["world"]))
    return picture(png, lasting=True) if png else Response(status_code=204)


@_route("POST", "drafts")
async def _another(request: Request) -> Response:
    return reply(await _state(request).drafts.another(await sent(request, Choices)))


@_route("GET", "drafts/{draft}.png")
async def _draft_picture(request: Request) -> Response:
    return picture(_state(request).drafts.picture(request.path_params["draft"]), lasting=True)


class _Keeping(Struct):
    rules: str = "nsx"


@_route("POST", "drafts/{draft}")
async def _keep(request: Request) -> Response:
    state, rules = _state(request), (await sent(request, _Keeping)).rules
    return reply(
        {"folder": await state.drafts.keep(request.path_params["draft"], state.chores, rules)}
    )


@_route("POST", "uploads/picture")
async def _picture(request: Request) -> Response:
    png = await body_of(request, MAX_PICTURE_BYTES)
    return reply(await _state(request).drafts.from_picture(png))


@_route("POST", "uploads/{kind}")
async def _upload(request: Request) -> Response:
    state, kind = (
        _state(request),
        one_of("kind", request.path_params["kind"], get_args(uploads.Kind)),
    )
    name, data = request.query_params.get("name", ""), await body_of(request, MAX_INPUT_BYTES)
    table = request.query_params.get("table", "")
    return reply(await state.chores.run(uploads.take_in, state.shelf, kind, name, data, table))


@_route("POST", "quit")
async def _quit(request: Request) -> Response:
    _state(request).quit()
    return reply({})


@_route("POST", "sharing/{change}")
async def _share(request: Request) -> Response:
    import segno

    state, change = _state(request), request.path_params["change"]
    if one_of("change", change, ("show", "start", "stop", "replace")) == "start":
        await state.sharing.start(players_app(state))
    elif change == "stop":
        await state.sharing.stop()
    elif change == "replace":
        state.sharing.replace_link()
    link = state.sharing.link
    code = segno.make(link).svg_data_uri(scale=6, light="#fff") if link else ""
    return reply({"link": link, "code": code, "here": f"/p/{state.links.players}/"})


@_route("GET", "w/{world}/")
async def _table(request: Request) -> Response:
    live = await _world(request)
    status, shelf = await live.status(), "" if _state(request).shelf.single else "../../"
    if status.broken:
        return HTMLResponse(
            filled_page("trouble.html", message=status.broken, shelf=shelf, mendable=True)
        )
    guide = await live.guides.edition(status.guide)
    sent_first = live.guides.changes(guide, "")
    had = {"version": status.guide, "edition": sent_first["edition"], "order": sent_first["order"]}
    values = (await asyncio.to_thread(forms.options)) | {"guide": guide, "had": had, "shelf": shelf}
    return HTMLResponse(filled_page("table.html", **values))


@_route("GET", "w/{world}/events")
async def _events(request: Request) -> Response:
    live = await _world(request)
    await live.refresh()
    return live.feed.response()


@_route("POST", "w/{world}/do")
async def _do(request: Request) -> Response:
    live = await _world(request)
    answer, status = await live.do(await sent(request, Order))
    if answer.played:
        _state(request).project(live)
    return reply({"answer": answer, "status": status})


@_route("POST", "w/{world}/project")
async def _project(request: Request) -> Response:
    _state(request).project(await _world(request))
    return reply({})


@_route("POST", "w/{world}/tick")
async def _tick(request: Request) -> Response:
    live = await _world(request)
    await live.using(tick, await sent(request, FoeHitPoints))
    return reply({"status": await live.status()})


@_route("GET", "w/{world}/guide")
async def _guide(request: Request) -> Response:
    guides, asked = (await _world(request)).guides, request.query_params
    edition = await guides.edition(asked.get("version", ""), asked.get("town", ""))
    return reply(guides.changes(edition, asked.get("had", "")))


@_route("GET", "w/{world}/maps/{file:path}")
async def _map(request: Request) -> Response:
    png, subject = await (await _world(request)).guides.map(request.path_params["file"])
    return picture(png, lasting=subject == request.query_params.get("v"))


@_route("GET", "w/{world}/behind/{spot}")
async def _behind(request: Request) -> Response:
    return reply(await (await _world(request)).using(behind, request.path_params["spot"]))


@_route("POST", "w/{world}/downloads")
async def _start_download(request: Request) -> Response:
    folder, wanted = (await _world(request)).folder, await sent(request, DownloadRequest)
    return reply({"number": _state(request).downloads.start(folder, wanted)})


@_route("GET", "w/{world}/downloads/{number:int}")
async def _progress(request: Request) -> Response:
    return reply(_state(request).downloads.progress(request.path_params["number"]))


@_route("GET", "w/{world}/downloads/{number:int}/file")
async def _download(request: Request) -> Response:
    path = await _state(request).downloads.file(request.path_params["number"])
    return FileResponse(path, filename=path.name)
