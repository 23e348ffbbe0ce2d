"""`houserules serve`, the web app, and `houserules backup`, a copy of its games."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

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
        str, typer.Option(envvar="HOUSERULES_HOST", help="The address to listen on.")
    ] = "127.0.0.1",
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
    log_level: Annotated[
        LogLevel, typer.Option(envvar="HOUSERULES_LOG_LEVEL", help="What to log, as JSON lines.")
    ] = LogLevel.INFO,
) -> None:
    """Serve the app, and print its address."""
    from houserules.server.app import create_app
    from houserules.server.logs import configure_logging
    from houserules.server.running import listen, run, url_of
    from houserules.server.services import Services
    from houserules.server.settings import Limits, Settings
    from houserules.server.store.connecting import connect

    configure_logging(log_level)
    settings = Settings(redis, tuple(origin or ()), Limits.parse(limit or ()))
    with listen(host, port) as listener:
        engine = connect(database or _default_database())
        services = Services(settings, engine)
        app = create_app(services)
        typer.echo(f"houserules is at {url_of(listener)}")
        run(app, listener, settings.limits, on_closing=services.uptime.stop)


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The new file to write.")],
    database: DatabaseOption = None,
) -> None:
    """Copy a server's SQLite database, even while games go on."""
    from houserules.server.store.backups import back_up

    games = back_up(database or _default_database(), file)
    typer.echo(f"Copied {games:,} {'game' if games == 1 else 'games'} to {file}.")


def _default_database() -> str:
    from platformdirs import user_data_path

    return str(user_data_path("houserules") / "houserules.db")
