"""`houserules serve`: the web app."""

from enum import StrEnum
from typing import Annotated

import typer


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
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="HOUSERULES_DATABASE",
            help="sqlite:///FILE or postgresql://...",
            show_default="a file in your data folder",
        ),
    ] = None,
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
    from platformdirs import user_data_path

    from houserules.server.app import create_app
    from houserules.server.logs import configure_logging
    from houserules.server.running import listen, run, url_of
    from houserules.server.services import Services
    from houserules.server.settings import Limits, Settings
    from houserules.server.store.connecting import connect

    configure_logging(log_level)
    settings = Settings(redis, tuple(origin or ()), Limits.parse(limit or ()))
    with listen(host, port) as listener:
        engine = connect(database or str(user_data_path("houserules") / "houserules.db"))
        services = Services(settings, engine)
        app = create_app(services)
        typer.echo(f"houserules is at {url_of(listener)}")
        run(app, listener, settings.limits, on_closing=services.uptime.stop)
