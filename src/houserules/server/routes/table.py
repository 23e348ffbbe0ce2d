"""Every router, for the application and for its OpenAPI document."""

from houserules.server.routes import operations, rooms, rules, shares

ROUTERS = (rules.router, rooms.router, shares.router, operations.router)
