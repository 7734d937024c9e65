"""The page, under each of its addresses, and its files."""

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from facedown.domain.encoding import encode
from facedown.domain.errors import Refusal
from facedown.domain.names import badged, isolated
from facedown.games import GAMES
from facedown.store import clubs
from facedown.store.errors import Unavailable
from facedown.store.matches import find_match
from facedown.web.dependencies import home_url
from facedown.web.languages import COOKIE, choose_language
from facedown.web.routes.lessons import find_lesson
from facedown.web.state import AppState

_TITLE = "Facedown"
_PITCH = "Card games with secrets, for two. Send a link and play: no account needed."


def _shown(name: str, declared_bot: bool) -> str:
    return isolated(badged(name, declared_bot))


async def _title(app: AppState, path: str) -> str:
    """What a pasted link previews as. Raises Refusal if it leads nowhere."""
    match path.removesuffix("/").split("/"):
        case [""]:
            return _TITLE
        case ["r", code]:
            room = (await app.rooms.get(code)).room
            names, game = (
                [_shown(each.name, each.declared_bot) for each in room.seats if each],
                GAMES[room.game].name,
            )
            return (
                f"{' and '.join(names)} play {game}" if room.seats[1] else f"{names[0]} invites you to {game}"
            )
        case ["learn", key]:
            return f"Learn {find_lesson(key)[0].name}"
        case ["c", code] | ["c", code, "projector"]:
            return f"{isolated((await app.database.read(clubs.find, code)).name)}, a club"
        case ["m", id]:
            match = await app.database.read(find_match, id)
            names = list(map(_shown, match.names, match.declared_bots))
            return f"{' and '.join(names)} at {GAMES[match.game].name}"
    raise Refusal("not_found", "There is no such page.")


async def _invitation(request: Request, app: AppState, path: str) -> str | None:
    """For a browser with no player, what `GET /api/rooms/{code}` would answer a round trip later."""
    route, _, code = path.removesuffix("/").partition("/")
    if route != "r" or app.cookie.is_in(request):
        return None
    live = await app.rooms.get(code)
    return encode(live.broadcaster.room_info(live.room, None)).decode()


async def page_or_file(request: Request, app: AppState) -> Response:
    path = request.scope["path"].removeprefix("/")
    if asset := app.page.assets.get(path):
        return await asset.response(request.headers.get("accept-encoding", ""))
    status, room = 200, None
    try:
        title = await _title(app, path)
        room = await _invitation(request, app, path)
    except Unavailable:
        title = _TITLE  # the page keeps trying by itself
    except Refusal as refusal:
        title, status = _TITLE, 404 if refusal.code == "not_found" else 200
    # Without a named sub-path, a relative base finds the home page under any.
    base = f"{app.settings.prefix}/" if app.settings.prefix else "../" * path.count("/") or "./"
    language = choose_language(
        app.page.languages, request.cookies.get(COOKIE), request.headers.get("accept-language", "")
    )
    html = app.page.html(
        language,
        route=path.partition("/")[0],
        base=base,
        home_url=home_url(request, app.addresses),
        title=title,
        description=_PITCH,
        room=room,
    )
    return HTMLResponse(html, status)
