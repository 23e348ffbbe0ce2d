"""Every router, for the application and for its OpenAPI document."""

from houserules.server.routes import files, lab, operations, rooms, rules, shares

ROUTERS = (rules.router, rooms.router, files.router, shares.router, lab.router, operations.router)
