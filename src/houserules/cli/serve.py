"""`houserules serve`, the web app, and `houserules backup`, a copy of its games."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

_THIS_MACHINE, _ANY_ADDRESS = "127.0.0.1", "0.0.0.0"

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="HOUSERULES_DATABASE",
        help="sqlite:///FILE or postgresql://...",
        show_default="a file in your data folder",
    ),
]


class LogLevel(StrEnum):
    DEBUG = "debug"
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


def serve(
    host: Annotated[
        str | None,
        typer.Option(
            envvar="HOUSERULES_HOST", help="The address to listen on.", show_default=_THIS_MACHINE
        ),
    ] = None,
    lan: Annotated[
        bool,
        typer.Option("--lan", help="Let in the local network, and print a QR code for phones."),
    ] = False,
    port: Annotated[
        int, typer.Option(min=0, max=65535, envvar="HOUSERULES_PORT", help="0 picks a free port.")
    ] = 8000,
    database: DatabaseOption = None,
    redis: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="HOUSERULES_REDIS",
            help="redis://..., through which servers that share a database tell each other.",
        ),
    ] = None,
    origin: Annotated[
        list[str] | None,
        typer.Option(
            metavar="URL",
            envvar="HOUSERULES_ORIGINS",
            help="Another origin whose pages may connect. Repeatable.",
        ),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=N",
            envvar="HOUSERULES_LIMITS",
            help="Change a limit, as in rooms-per-hour=60. Repeatable.",
        ),
    ] = None,
    listings: Annotated[
        bool, typer.Option(envvar="HOUSERULES_LISTINGS", help="Let visitors list open games.")
    ] = True,
    shelf: Annotated[
        bool, typer.Option(envvar="HOUSERULES_SHELF", help="Let visitors publish variants.")
    ] = True,
    log_level: Annotated[
        LogLevel, typer.Option(envvar="HOUSERULES_LOG_LEVEL", help="What to log, as JSON lines.")
    ] = LogLevel.INFO,
) -> None:
    """Serve the app, and print its address."""
    from houserules.server.running import collect_rarely, listen, run, url_of

    collect_rarely()  # Before the rest is imported, which it speeds by a tenth.

    from houserules.server.app import create_app
    from houserules.server.logs import configure_logging
    from houserules.server.qr import for_terminal
    from houserules.server.services import Services
    from houserules.server.settings import Limits, Settings
    from houserules.server.store.connecting import connect

    configure_logging(log_level)
    limits = Limits.parse(limit or ())
    listened_on, lan_host = addresses(host, is_for_lan=lan)
    with listen(listened_on, port) as listener:
        url = url_of(listener, lan_host)
        settings = Settings(
            redis,
            tuple(origin or ()),
            limits,
            listings=listings,
            shelf=shelf,
            lan_url=url if lan else None,
        )
        engine = connect(database or default_database())
        services = Services(settings, engine)
        app = create_app(services)
        code = f"\n{for_terminal(url, sys.stdout.encoding)}" if lan else ""
        typer.echo(f"houserules is at {url}{code}", color=True)
        run(app, listener, settings.limits, on_closing=services.uptime.stop)


def addresses(host: str | None, *, is_for_lan: bool) -> tuple[str, str | None]:
    """What to listen on, and what to tell visitors if that is another address."""
    from houserules.server import lan

    if is_for_lan and host in (None, _ANY_ADDRESS, "::"):
        return _ANY_ADDRESS, lan.likeliest(lan.adapters())
    return _THIS_MACHINE if host is None else host, None


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The new file to write.")],
    database: DatabaseOption = None,
) -> None:
    """Copy a server's SQLite database, even while games go on."""
    from houserules.server.store.backups import back_up

    games = back_up(database or default_database(), file)
    typer.echo(f"Copied {games:,} {'game' if games == 1 else 'games'} to {file}.")


def default_database() -> str:
    from platformdirs import user_data_path

    return str(user_data_path("houserules") / "houserules.db")
