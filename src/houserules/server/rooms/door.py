"""The one door out of a room. What a client learns of a game is made from a `Moment` or a `Log`.

While a game `is_hidden`, each viewer has eyes of their own. At any other time everyone sees all of
it, its past included. A position that hid nothing is always seen whole.
"""

from msgspec.structs import asdict, replace

from houserules.errors import HouserulesError
from houserules.game.views.shapes.rules import Color
from houserules.server.games.entries import Entry, text_seen_by
from houserules.server.games.views import ALL, NOBODY, Eyes
from houserules.server.protocol.server import RoomStatus
from houserules.server.rooms.announcements import Log, Moment, View, news, room_status, state_text
from houserules.server.rooms.audience import Audience, Member, Sender, broadcast
from houserules.server.rooms.open_revision import OpenRevision
from houserules.server.store.revisions import StoredLog


class CannotShowError(HouserulesError):
    code = "CANNOT_SHOW"

    def __init__(self) -> None:
        super().__init__(
            "this game has fog or secret rules, which this client cannot show; "
            "reload the page, or use a client with the feature 'secrets'"
        )


def require_showable(latest: OpenRevision, shows_secrets: bool) -> None:
    if not shows_secrets and latest.is_hidden:
        raise CannotShowError


def eyes_of(latest: OpenRevision, colors: tuple[Color, ...]) -> Eyes:
    """Whose view the player of `colors` has. On one screen it is that of the side to move."""
    return _own_eyes(latest, colors) if latest.is_hidden else ALL


def view_of(revision: OpenRevision, eyes: Eyes) -> View:
    moment, game_state = _moment_of(revision, eyes), revision.game_state
    room = room_status(
        revision.room_state, game_state.pending, moment.status["result"], revision.has_views
    )
    return View(
        **asdict(moment), preset_titles=game_state.preset_titles, tags=game_state.tags, room=room
    )


def _moment_of(revision: OpenRevision, eyes: Eyes) -> Moment:
    room_state, game_state = revision.room_state, revision.game_state
    seen = game_state if game_state.views is None or eyes == ALL else game_state.views[eyes]
    return Moment(
        room_state.seq,
        seen.status,
        seen.display,
        seen.squares,
        seen.legal_moves,
        seen.empty_board,
        game_state.rules,
        room_state.profile_version,
        room_state.clock,
        room_state.talk,
    )


def _room_to_tell(old: OpenRevision, new: OpenRevision) -> RoomStatus | None:
    """The room's status, which is the same for all eyes, unless only the game has changed."""
    was, now = old.room_state, new.room_state
    before, after = old.game_state, new.game_state
    if now.seq == was.seq:
        return view_of(new, ALL).room
    if (
        now == replace(was, seq=now.seq, clock=now.clock)
        and after.pending is before.pending
        and after.status["result"] is before.status["result"]
        and (after.views is None) is (before.views is None)
    ):
        return None  # As after nearly every move, so neither status is built.
    room = view_of(new, ALL).room
    return None if room == view_of(old, ALL).room else room


def log_of(stored: StoredLog, eyes: Eyes, most: int | None = None) -> Log:
    entries, start = stored
    if most is not None and most < len(entries):
        entries, start = entries[-most:], entries[-most - 1][0]
    return Log(f"[{','.join([text_seen_by(text, eyes) for _, text in entries])}]", start)


def send_state(
    latest: OpenRevision, log: StoredLog, audience: Audience, member: Member, now: int
) -> None:
    eyes = eyes_of(latest, member.colors)
    view, shown = view_of(latest, eyes), log_of(log, eyes, member.recent_log)
    member.put(state_text(view, shown, audience.presence(), now))


def with_other_eyes(old: OpenRevision, new: OpenRevision, audience: Audience) -> list[Member]:
    """Those whose log and board are another viewer's after this step, and who need a new state."""
    if not (old.is_hidden or new.is_hidden):
        return []
    return [
        member
        for member in audience.members
        if eyes_of(old, member.colors) != eyes_of(new, member.colors)
        and (member.shows_secrets or not new.is_hidden)
    ]


def announce(
    old: OpenRevision,
    new: OpenRevision,
    entry: Entry | None,
    undone_to: int | None,
    audience: Audience,
    sender: Sender | None,
    now: int,
) -> None:
    """Tells everyone of a step. On one screen it is told to the side that was to move."""
    room = _room_to_tell(old, new)
    if not (old.is_hidden or new.is_hidden):
        record = entry.whole if entry else None
        messages = news(_moment_of(old, ALL), _moment_of(new, ALL), room, record, undone_to, now)
        broadcast(messages, audience.members, sender)
        return
    alike: dict[tuple[Eyes, Eyes], list[Member]] = {}
    for member in audience.members:
        if member.shows_secrets:
            after = _own_eyes(old, member.colors) if new.is_hidden else ALL
            alike.setdefault((eyes_of(old, member.colors), after), []).append(member)
        elif not old.is_hidden:
            asked = sender.request_id if sender and sender.member is member else None
            member.refuse(CannotShowError(), asked)
    for (before, after), members in alike.items():
        record = entry.seen_by(after) if entry else None
        moments = _moment_of(old, before), _moment_of(new, after)
        broadcast(news(*moments, room, record, undone_to, now), members, sender)


def _own_eyes(revision: OpenRevision, colors: tuple[Color, ...]) -> Eyes:
    if len(colors) > 1:
        return revision.game_state.status["turn"]
    return colors[0] if colors else NOBODY
