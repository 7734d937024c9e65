"""A club's notice, and its next meeting."""

import asyncio
import json
from datetime import UTC, datetime, timedelta

from fastapi import APIRouter, Response

from facedown.clubs import queries
from facedown.clubs.dependencies import TheClub, ThePlanner
from facedown.clubs.plans import Plan
from facedown.clubs.queries import Club
from facedown.clubs.tables import clubs
from facedown.clubs.views import read_noticeboard
from facedown.clubs.wire import Meeting, NewNoticeboard
from facedown.domain.errors import Refusal
from facedown.domain.text import check_lines, check_text
from facedown.web.dependencies import Caller, HomeUrl, TheDatabase

router = APIRouter(prefix="/api")

_LONGEST_NOTICE = 1000
_LONGEST_PLACE = 100
_MEETING_LASTS = timedelta(hours=2)


@router.patch("/clubs/{code}", status_code=204)
async def write_noticeboard(club: TheClub, body: NewNoticeboard, me: Caller, planner: ThePlanner) -> None:
    columns: dict[str, str | None] = {}
    if "notice" in body:
        columns["notice"] = check_lines(body["notice"], "notice", _LONGEST_NOTICE)
    if "meeting" in body:
        columns["meeting"] = None
    if meeting := body.get("meeting"):
        place = meeting.get("place", "").strip()
        place = place and check_text(place, "place", _LONGEST_PLACE)
        columns["meeting"] = json.dumps({"at": meeting["at"], "place": place})
    await planner.run(club.id, _write, me.id, columns)


@router.get(
    "/clubs/{code}/meeting.ics", response_class=Response, responses={200: {"content": {"text/calendar": {}}}}
)
async def download_meeting(club: TheClub, database: TheDatabase, home: HomeUrl) -> Response:
    notice, meeting = await database.read(read_noticeboard, club.id)
    if meeting is None:
        raise Refusal("not_found", "This club has set no meeting.")
    file = await asyncio.to_thread(_calendar, club, meeting, notice, f"{home}c/{club.code}")
    headers = {"content-disposition": 'attachment; filename="meeting.ics"'}
    return Response(file, headers=headers, media_type="text/calendar")


def _write(plan: Plan, by: str, columns: dict[str, str | None]) -> None:
    queries.require_organiser(plan.connection, plan.club.id, by)
    if columns:
        plan.execute(clubs.update().filter_by(id=plan.club.id).values(columns))


def _calendar(club: Club, meeting: Meeting, notice: str, url: str) -> bytes:
    from icalendar import Calendar, Event  # late, since few servers need it

    start = datetime.fromtimestamp(int(meeting["at"]), UTC)
    event = Event.new(
        uid=f"{club.id}-{int(meeting['at'])}",
        summary=club.name,
        start=start,
        end=start + _MEETING_LASTS,
        location=meeting["place"] or None,
        description=notice or None,
        url=url,
    )
    calendar = Calendar.new(prodid="-//Facedown//EN")
    calendar.add_component(event)
    return bytes(calendar.to_ical())
