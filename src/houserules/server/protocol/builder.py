"""The bodies of the routes that the builder of house rules asks."""

from typing import NotRequired

from typing_extensions import TypedDict

from houserules.game.views.shapes.rules import JsonObject
from houserules.server.protocol.client import Incoming, UncheckedObject, UncheckedSetup
from houserules.server.protocol.http import TreeReading


class RuleQuery(Incoming, TypedDict):
    """With a `setup`, the rule is judged as it would act there, after that game's own rules."""

    rule: UncheckedObject
    setup: NotRequired[UncheckedSetup]


class RuleNarration(TreeReading):
    """`rule` is canonical, and null if its form is at fault."""

    rule: JsonObject | None
