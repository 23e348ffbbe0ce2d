"""Refusing a second value where it would look like an addition, and Typer would drop the first."""

from copy import copy
from typing import TYPE_CHECKING

from typer.core import TyperCommand, TyperOption

from houserules.errors import HouserulesError

if TYPE_CHECKING:
    from typer._click import Context

# A later value of any other option overrides an earlier one, which scripts rely on.
_NO_OVERRIDE = ("--profile", "--variant", "--ini", "--sweep", "--report", "--pgn")


class StrictCommand(TyperCommand):
    def parse_args(self, ctx: "Context", args: list[str]) -> list[str]:
        # A first reading, as if every option could be repeated, shows what the real one would drop.
        params = [copy(param) for param in self.params]
        singles = [
            each
            for each in params
            if isinstance(each, TyperOption) and each.opts[0] in _NO_OVERRIDE
        ]
        for option in singles:
            option.multiple = True
        given, _, _ = TyperCommand(self.name, params=params).make_parser(ctx).parse_args([*args])
        for option in singles:
            if len(set(given.get(option.name or "", ()))) > 1:
                raise HouserulesError(f"{option.opts[0]} takes one value; give it only once")
        return super().parse_args(ctx, args)
