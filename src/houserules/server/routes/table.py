"""Every router, for the application and for its OpenAPI document."""

from houserules.server.routes import (
    builder,
    events,
    files,
    guides,
    lab,
    lobby,
    operations,
    review,
    rooms,
    rules,
    search,
    shares,
    shelf,
    trial,
    variants,
)

ROUTERS = tuple(
    each.router
    for each in (
        rules,
        search,
        variants,
        builder,
        rooms,
        lobby,
        guides,
        trial,
        files,
        shares,
        events,
        shelf,
        lab,
        review,
        operations,
    )
)
