"""How a server is configured."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields

from houserules.errors import HouserulesError, unknown


@dataclass(frozen=True)
class Limits:
    """What one client may ask of one server. `docs/server.md` explains each."""

    message_bytes: int = 256 * 1024
    messages_per_second: int = 50
    send_queue_bytes: int = 1024 * 1024
    connections_per_address: int = 200
    requests_per_minute: int = 1200
    rooms_per_hour: int = 600
    shares_per_hour: int = 120
    publications_per_hour: int = 120
    shelf_variants: int = 20_000
    shelf_versions: int = 50
    hints_per_minute: int = 30
    lab_jobs_per_hour: int = 60
    lab_jobs_at_once: int = 4
    lab_games: int = 200
    lab_nodes: int = 400
    lab_seconds: int = 60
    lab_fix_seconds: int = 300
    reviewed_moves_per_hour: int = 12_000
    review_nodes: int = 20_000
    spectators_per_room: int = 200
    job_seconds: int = 60
    idle_seconds: int = 300
    reconnect_seconds: int = 20
    absence_seconds: int = 60
    record_seconds: int = 600
    phrases_per_minute: int = 6
    listings_per_address: int = 20
    listing_seconds: int = 10
    events_per_hour: int = 10
    event_players: int = 40
    event_rounds: int = 50
    event_hours: int = 12
    event_pause_seconds: int = 10
    no_show_seconds: int = 120

    @classmethod
    def parse(cls, settings: Iterable[str]) -> "Limits":
        """Reads settings such as `rooms-per-hour=60`. The other limits keep their defaults."""
        names = {limit.name.replace("_", "-"): limit.name for limit in fields(cls)}
        chosen = {}
        for setting in settings:
            name, _, value = (part.strip() for part in setting.partition("="))
            if name not in names:
                raise HouserulesError(unknown("limit", name, names))
            if not value.isdecimal() or int(value) < 1:
                raise HouserulesError(
                    f"the limit {name} needs a whole number from 1 up, as in {name}=100"
                )
            chosen[names[name]] = int(value)
        return cls(**chosen)


@dataclass(frozen=True)
class Settings:
    """`lan_url` is where other devices reach a server that was started for its local network."""

    redis: str | None = None
    origins: tuple[str, ...] = ()
    limits: Limits = field(default_factory=Limits)
    listings: bool = True
    shelf: bool = True
    lan_url: str | None = None

    def require_shelf(self) -> None:
        if not self.shelf:
            raise SwitchedOffError("the shelf")


class SwitchedOffError(HouserulesError):
    code = "SWITCHED_OFF"

    def __init__(self, what: str) -> None:
        super().__init__(f"{what} is switched off on this server")
