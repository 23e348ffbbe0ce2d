"""The options that another program can set over UCI."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from houserules.bot.levels import LEVELS
from houserules.bot.search.transpositions import DEFAULT_MEGABYTES
from houserules.bot.uci_variants import OWN
from houserules.errors import HouserulesError, unknown

EMPTY = "<empty>"


@dataclass(frozen=True)
class Option:
    name: str
    kind: str
    default: str
    span: range | None = None
    choices: tuple[str, ...] = ()
    caveat: str | None = None
    """For an option that is offered only because programs insist on setting it."""

    def __str__(self) -> str:
        words = [f"option name {self.name} type {self.kind} default {self.default}"]
        if self.span:
            words.append(f"min {self.span[0]} max {self.span[-1]}")
        return " ".join([*words, *(f"var {choice}" for choice in self.choices)])

    def check(self, value: str) -> None:
        if self.span and not (re.fullmatch("[0-9]{1,15}", value) and int(value) in self.span):
            raise HouserulesError(f"{self.name} goes from {self.span[0]} to {self.span[-1]}")
        if self.kind == "check" and value not in ("true", "false"):
            raise HouserulesError(f"{self.name} is true or false")


LEVEL = Option("Level", "spin", "0", range(len(LEVELS) + 1))
HASH = Option("Hash", "spin", str(DEFAULT_MEGABYTES), range(1, 65_537))
MULTI_PV = Option("MultiPV", "spin", "1", range(1, 501))
OVERHEAD = Option("Move Overhead", "spin", "10", range(10_001))
CHESS960 = Option("UCI_Chess960", "check", "false")
SHOW_WDL = Option("UCI_ShowWDL", "check", "false")
VARIANT = Option("UCI_Variant", "combo", OWN)
VARIANT_PATH = Option("VariantPath", "string", EMPTY)
OPTIONS = (
    *(LEVEL, HASH, MULTI_PV, OVERHEAD, CHESS960, SHOW_WDL, VARIANT, VARIANT_PATH),
    Option("Threads", "spin", "1", range(1, 1025), caveat="the search uses one thread"),
    Option("SyzygyPath", "string", EMPTY, caveat="the bot reads no tablebases"),
)

Settings = Mapping[Option, str]
DEFAULTS: Settings = {option: option.default for option in OPTIONS}


def read_setting(words: list[str]) -> tuple[Option, str]:
    """From the words after `setoption`. Only a path depends on case."""
    name, *rest = re.split("(?i) value ", f"{' '.join(words[1:])} ", maxsplit=1)
    name, value = name.strip().lower(), "".join(rest).strip() or EMPTY
    known = {option.name.lower(): option for option in OPTIONS}
    if name not in known:
        raise HouserulesError(unknown("option", name, known))
    if known[name] is not VARIANT_PATH:
        value = value.lower()
    known[name].check(value)
    return known[name], value
