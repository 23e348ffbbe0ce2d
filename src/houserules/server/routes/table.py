"""Every router, for the application and for its OpenAPI document."""

from houserules.server.routes import files, operations, rooms, rules, shares

ROUTERS = (rules.router, rooms.router, files.router, shares.router, operations.router)
