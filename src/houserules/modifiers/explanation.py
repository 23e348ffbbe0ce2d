"""A piece's effective modifiers, each with the chain of its sources."""

from collections.abc import Callable
from functools import lru_cache
from typing import get_args

from pydantic import JsonValue
from typing_extensions import TypedDict

from houserules.engine.board.geometry import NEUTRAL
from houserules.ext import Piece
from houserules.ext.modifier_kind import CUSTOM, AnyKind
from houserules.ext.names import naming
from houserules.ext.preset import PRESETS
from houserules.modifiers import words
from houserules.modifiers.custom import CustomModifier
from houserules.modifiers.narrator import narrate, narrate_held
from houserules.modifiers.runtime import hidden
from houserules.modifiers.runtime.outfit import Outfit, Share, Source, sources_of
from houserules.modifiers.runtime.program import Program
from houserules.reading.forms import written

# Every piece carries its own copy, so only the rules in words tell a long modifier whole.
_MAX_TEXT = 480
_CUT = "… (the rest is under the game's rules)"


class ModifierSource(TypedDict):
    source: str
    value: JsonValue
    text: str


class Explained(TypedDict):
    """`kind` is a modifier kind's id, or "custom", whose `value` is the custom modifier's id."""

    kind: str
    label: str
    value: JsonValue
    text: str
    sources: list[ModifierSource]


def explain(program: Program, piece: Piece) -> list[Explained]:
    """Pieces that are alike share the answer, so it must not be changed."""
    if piece.side == NEUTRAL:
        return []
    outfit = program.outfit(sources_of(piece))
    bases = tuple([kind.base(piece) for kind in outfit.values])
    return _explainer(program)(outfit, bases, hidden.GRANTS.of(piece))


@lru_cache(maxsize=32)
def _explainer(program: Program) -> Callable[..., list[Explained]]:
    """An answer keeps its whole program alive, so each program has a cache of its own."""
    return lru_cache(maxsize=128)(_explain)


def _explain(
    outfit: Outfit, bases: tuple[tuple[object, str] | None, ...], grants: hidden.Grants
) -> list[Explained]:
    with naming(outfit.program.names):
        found = [_kind(outfit, kind, base) for kind, base in zip(outfit.values, bases, strict=True)]
        for compiled, source in outfit.attached.items():
            modifier = compiled.modifier
            found.append(_custom(modifier, source, narrate(modifier)))
        for ability, source in outfit.abilities.items():
            if source in ("earned", "aura"):
                left = dict(grants).get(ability.address)
                clause = words.capitalised(narrate_held(ability.node))
                found.append(_custom(ability.modifier, source, f"{clause}{_lasting(left)}."))
    return found


def _kind(outfit: Outfit, kind: AnyKind, base: tuple[object, str] | None) -> Explained:
    shares = [share for share in reversed(outfit.shares) if share.kind is kind]
    shares.sort(key=lambda share: get_args(Source).index(share.source))
    sources = [_source(share) for share in shares]
    if base is not None:
        sources.append({"source": "base", "value": written(base[0]), "text": base[1]})
    value = outfit.values[kind]
    return {
        "kind": kind.id,
        "label": kind.label,
        "value": written(value),
        "text": kind(value).describe(),
        "sources": sources,
    }


def _source(share: Share) -> ModifierSource:
    giver = share.giver
    if share.source == "preset":
        giver = preset.name if (preset := PRESETS.find(giver)) else "a house rule"
    text = share.kind(share.value).describe() + (f", from {giver}" if giver else "")
    return {"source": share.source, "value": written(share.value), "text": text}


def _custom(modifier: CustomModifier, source: Source, sentence: str) -> Explained:
    text = f"{modifier.name}: {sentence}"
    return {
        "kind": CUSTOM,
        "label": modifier.name,
        "value": modifier.id,
        "text": text if len(text) <= _MAX_TEXT else text[: _MAX_TEXT - len(_CUT)] + _CUT,
        "sources": [{"source": source, "value": modifier.id, "text": modifier.name}],
    }


def _lasting(turns: int | None) -> str:
    if turns is None:
        return ""
    return f" ({words.count(turns, 'turn')} to come)" if turns else " (until this turn ends)"
