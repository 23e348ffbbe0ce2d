"""The links to a room that the page gives."""

from typing import NamedTuple
from urllib.parse import parse_qs, quote, urlencode, urlsplit

from houserules.errors import HouserulesError


class Link(NamedTuple):
    server: str
    """Its address, with no slash at the end."""
    room: str
    token: str | None
    """The secret of a seat. An invitation has none."""

    @property
    def socket(self) -> str:
        return f"ws{self.server.removeprefix('http')}/ws"

    def route(self, path: str) -> str:
        return f"{self.server}/api/rooms/{quote(self.room, safe='')}/{path}"

    def __str__(self) -> str:
        seat = f"#{urlencode({'seat': self.token})}" if self.token else ""
        return f"{self.server}/?{urlencode({'room': self.room})}{seat}"


def read_link(text: object) -> Link:
    """The error does not repeat the text, which may hold a seat's secret."""
    try:
        parts = urlsplit(text.strip() if isinstance(text, str) else "")
        has_server = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        has_server = False
    query = parse_qs(parts.query, keep_blank_values=True) if has_server else {}
    room = query.get("room", [""])[0].strip()
    if not room:
        raise HouserulesError(
            "that is no link to a game; copy the whole of an invitation or of a seat's link, "
            "such as http://localhost:8000/?room=7KQ2MXW9RD",
            code="BAD_LINK",
        )
    token = parse_qs(parts.fragment).get("seat", [None])[0]
    if "watch" in query and token is None:
        message = "that link is for watching; to take the free seat, leave out its '&watch'"
        raise HouserulesError(message, code="BAD_LINK")
    return Link(f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}", room, token)
