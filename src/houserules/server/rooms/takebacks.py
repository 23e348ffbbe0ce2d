"""Taking moves back: at once on one screen, and by agreement against an opponent."""

from msgspec.structs import replace
from pydantic_core import from_json

from houserules.errors import HouserulesError
from houserules.server.protocol.client import AskTakeback
from houserules.server.rooms.announcements import Head
from houserules.server.rooms.changes import Plan
from houserules.server.rooms.playing import (
    Colors,
    require_current,
    require_offer,
    require_unfinished,
)
from houserules.server.rooms.room import Room
from houserules.server.rooms.sitting import Takeback
from houserules.server.store.revisions import Step


async def ask(room: Room, colors: Colors, request: AskTakeback) -> Plan:
    head = room.head
    require_current(head, request["seq"])
    if head.sitting.has_opponent:
        require_unfinished(head)
    line = await room.surroundings.revisions.line(room.code, head.number)
    logged = [step for step in line if step.record]
    if "toSeq" in request:
        undone = next((step for step in logged if (step.seq or 0) > request["toSeq"]), None)
    elif head.sitting.has_opponent or head.sitting.mode == "bot":
        undone = next((step for step in reversed(logged) if _is_move_by(step, colors)), None)
    else:
        undone = logged[-1] if logged else None
    if undone is None:
        raise HouserulesError("there is no move to take back", code="NO_TAKEBACK")
    if head.sitting.has_opponent:
        return Plan(replace(head.sitting, takeback=Takeback(colors[0], undone.number - 1)))
    return Plan(head.sitting, restore=undone.number - 1)


def answer(head: Head, colors: Colors, *, accept: bool) -> Plan:
    asked = head.sitting.takeback
    require_offer("request for a takeback", asked.asker if asked else None, colors, accept=accept)
    restore = asked.revision if asked and accept else None
    return Plan(replace(head.sitting, takeback=None), restore=restore)


def _is_move_by(step: Step, colors: Colors) -> bool:
    move = step.record and from_json(step.record)["move"]
    return bool(move and move["color"] in colors)
