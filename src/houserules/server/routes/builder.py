"""What only the builder of custom modifiers and house rules asks."""

from houserules.modifiers.palette import Language, Subject
from houserules.server.games import builder
from houserules.server.protocol.builder import RuleNarration, RuleQuery
from houserules.server.routes.wiring import ServicesOf, api_router

router = api_router()


@router.get("/blocks/{subject}")
async def language(subject: Subject) -> Language:
    """The blocks and the terms that a custom modifier, or a house rule, can be made of."""
    return builder.language(subject)


@router.post("/rules/narrate")
async def narrate_rule(query: RuleQuery, services: ServicesOf) -> RuleNarration:
    """Checks a house rule, and tells it in words: as a whole, and block by block."""
    return await services.pools.quick.run(builder.narrate_rule, query["rule"], query.get("setup"))
