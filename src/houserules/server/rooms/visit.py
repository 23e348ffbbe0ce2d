"""One HTTP request's look into a room. A route gets this, and never the room itself."""

import logging
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import TypeVar

from houserules.errors import HouserulesError
from houserules.game.views.shapes.rules import Color
from houserules.server.games import annotations, files, outlook, views
from houserules.server.games.advice import give_hint
from houserules.server.games.files import FileFormat
from houserules.server.games.trial import try_profile
from houserules.server.games.views import ALL, NOBODY, Eyes
from houserules.server.protocol.annotations import RoomAnnotations
from houserules.server.protocol.http import RoomSummary
from houserules.server.protocol.lab import Hint
from houserules.server.protocol.rooms import Outlook, OutlookQuery
from houserules.server.protocol.trial import ProfileTrial, TrialQuery
from houserules.server.rooms import door
from houserules.server.rooms.announcements import Log, View
from houserules.server.rooms.open_revision import OpenRevision
from houserules.server.rooms.playing import require_current, require_unfinished
from houserules.server.rooms.registry import Rooms
from houserules.server.rooms.reviewing import Reviewing
from houserules.server.rooms.room import Room
from houserules.server.rooms.room_state import COLORS, opponent
from houserules.server.rooms.rule_changes import is_immediate, needs_consent
from houserules.server.store.database import UnavailableError

_log = logging.getLogger(__name__)
T = TypeVar("T")


class Visit:
    """It sees nothing later than the moment at which it began, since fog may have come since."""

    def __init__(self, room: Room, token: str | None) -> None:
        self.code = room.code
        self._latest = latest = room.latest
        self._surroundings = room.surroundings
        self._colors = latest.room_state.colors_of(token) if token else ()
        if token and not self._colors and latest.is_hidden:
            raise HouserulesError("you hold no seat in this game", code="BAD_TOKEN")
        self._eyes = door.eyes_of(latest, self._colors)
        self.view = door.view_of(latest, self._eyes)
        self.updated_at = latest.made_at
        self.revision_count = latest.number
        self.annotation_size = latest.room_state.annotation_size

    def colors_of(self, token: str) -> tuple[Color, ...]:
        return self._latest.room_state.colors_of(token)

    def summary(self) -> RoomSummary:
        """Enough for a row in a list of games."""
        view, now = self.view, self._surroundings.uptime.estimate()
        rules, profile = view.rules, view.rules["profile"]
        summary: RoomSummary = {
            "roomCode": self.code,
            "mode": view.room["mode"],
            "waiting": view.room["waiting"],
            "seq": view.seq,
            "turn": view.status["turn"],
            "result": view.status["result"],
            "facts": view.position["facts"],
            "layoutName": rules["layoutName"],
            "presetNames": view.preset_titles,
            "houseRuleNames": [each["rule"]["name"] for each in rules["houseRules"]],
            "profileName": str(profile["name"]) if profile else None,
            "clock": view.clock.shown(now) if view.clock else None,
            "updatedAt": self.updated_at,
        }
        for key in ("name", "description"):
            if key in rules:
                summary[key] = rules[key]
        if fog := view.display.get("fog"):
            summary["fog"] = fog
        if "names" in view.room:
            summary["names"] = view.room["names"]
        if "score" in view.room:
            summary["score"] = view.room["score"]
        if "event" in view.room:
            summary["event"] = view.room["event"]
        return summary

    async def view_at(self, seq: int, viewer: Color | None) -> View:
        return door.view_of(await self._revision_at(seq), self._eyes_for(viewer))

    async def log_at(self, seq: int, most: int | None, viewer: Color | None) -> Log:
        stored = await self._surroundings.revisions.log(self.code, await self._number_at(seq), most)
        return door.log_of(stored, self._eyes_for(viewer))

    async def study(
        self,
        seq: int,
        viewer: Color | None,
        question: Callable[..., T],
        *arguments: str,
        needs_board: bool = False,
    ) -> T:
        """Has a worker call `question` on a match that is made of what the visitor knows.

        A spectator's has only the rules, and the pieces as they are set up.
        """
        eyes, game_state = self._eyes_for(viewer), (await self._revision_at(seq)).game_state
        eyes = ALL if game_state.views is None else eyes
        if needs_board and eyes == NOBODY:
            self._require_open("what one piece can do")
        quick = self._surroundings.pools.quick
        return await quick.run(views.ask, game_state.snapshot, eyes, question, *arguments)

    async def outlook(self, query: OutlookQuery) -> Outlook:
        latest, quick = self._latest, self._surroundings.pools.quick
        try:
            require_current(latest, query["seq"])
        except HouserulesError as fault:
            return outlook.no_outlook(fault)
        snapshot, parts = latest.game_state.snapshot, outlook.parts_in(query)
        if latest.is_hidden:
            seen = await quick.run(outlook.faults_alone, snapshot, parts)
        else:
            at_once = is_immediate(latest)
            seen = await quick.run(outlook.preview, snapshot, parts, is_immediate=at_once)
        if not seen["errors"]:
            seen["needsConsent"] = await needs_consent(latest, parts, self._surroundings)
        return seen

    async def profile_trial(self, query: TrialQuery) -> ProfileTrial:
        self._require_open("the board under another profile")
        snapshot = self._latest.game_state.snapshot
        return await self._surroundings.pools.quick.run(try_profile, snapshot, query)

    def reviewing(self) -> Reviewing:
        """Refuses while the game is live, if it is between two people or hides anything."""
        return Reviewing(self.code, self._latest, self._surroundings, self._record)

    async def hint(self, pay: Callable[[], None]) -> Hint:
        latest = self._latest
        if latest.room_state.mode == "online":
            raise HouserulesError("there are no hints in a game between two people", code="NO_HINT")
        require_unfinished(latest)
        if self.view.status["turn"] not in self._colors:
            self._require_open("a hint for a side that you do not play")
        pay()
        snapshot = latest.game_state.snapshot
        return await self._surroundings.pools.bot.run(give_hint, snapshot, self.view.seq)

    async def export(self, file_format: FileFormat) -> str:
        record = await self._record()
        return await self._surroundings.pools.files.run(files.export, record, file_format)

    async def annotations(self) -> RoomAnnotations:
        record = await self._record()
        shown = await self._surroundings.pools.files.run(annotations.shown, record)
        return {"seq": self.view.seq, "annotations": shown}

    async def _record(self) -> files.Record:
        self._require_open("its record")
        latest, revisions = self._latest, self._surroundings.revisions
        line = await revisions.line(self.code, latest.number)
        timed = await revisions.room_states(self.code) if latest.room_state.clock else {}
        began = (await revisions.numbered(self.code, 0)).made_at
        return files.Record(
            latest.game_state.snapshot,
            [
                files.Batch(each.seq or 0, each.actions, timed.get(each.number))
                for each in line
                if each.actions
            ],
            datetime.fromtimestamp(began / 1000, UTC).strftime("%Y.%m.%d"),
            self._tags(),
        )

    def _tags(self) -> dict[str, str]:
        """Who plays, and in which event, as PGN's tags."""
        room_state = self._latest.room_state
        tags = {color.title(): name for color in COLORS if (name := room_state.name_of(color))}
        if tags and room_state.bot_level:
            tags[opponent(room_state.host).title()] = f"Bot, level {room_state.bot_level}"
        if event := room_state.event:
            tags |= {"Event": event["name"], "Round": str(event["round"])}
        return tags

    def _require_open(self, what: str) -> None:
        if self._latest.is_hidden:
            message = f"part of this game is hidden, so {what} cannot be shown until it ends"
            raise HouserulesError(message, code="HIDDEN")

    def _eyes_for(self, viewer: Color | None) -> Eyes:
        if viewer is not None and viewer not in self._colors:
            self._require_open(f"what {viewer.title()} sees")
        return viewer or self._eyes

    async def _revision_at(self, seq: int) -> OpenRevision:
        if seq == self.view.seq:
            return self._latest
        trail = await self._surroundings.revisions.trail(self.code, await self._number_at(seq))
        return await self._surroundings.read(trail, self._latest)

    async def _number_at(self, seq: int) -> int:
        number = await self._surroundings.revisions.number_at_seq(self.code, seq)
        if number is None or seq > self.view.seq:
            raise HouserulesError("the game has not come that far", code="POSITION_NOT_FOUND")
        return number


async def look_into(rooms: Rooms, codes: Iterable[str]) -> list[Visit]:
    """A stranger's visit to each room that can be opened, for a list."""
    visits = []
    for code in dict.fromkeys(codes):
        try:
            visits.append(Visit(await rooms.get(code), None))
        except UnavailableError:
            raise
        except HouserulesError as refusal:
            _log.debug("room left out of a list", extra={"cause": refusal.code})
    return visits
