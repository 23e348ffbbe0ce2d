"""The rule author's API: everything that a preset, piece type or layout needs.

The built-in rules use this and nothing else.
"""

from houserules.engine.context import Context
from houserules.engine.events import (
    ActivationEvent,
    DamageEvent,
    Event,
    FenEvent,
    MoveEvent,
    PieceEvent,
    SpecialMoveEvent,
    TurnEvent,
)
from houserules.engine.hooks import Relevance
from houserules.engine.move import Move
from houserules.engine.movement import Movement
from houserules.engine.piece import Piece
from houserules.engine.questions import (
    CaptureContext,
    ClockContext,
    DescriptionContext,
    FenContext,
    PieceContext,
    PieceMovesContext,
    PromotionContext,
    ResultContext,
    SideContext,
    SideMovesContext,
    TypeContext,
)
from houserules.engine.rules import CastlingContext
from houserules.engine.values import Castling, Effect, PieceKey, Result, StateKey, Walk
from houserules.errors import LayoutError
from houserules.ext.display import (
    AttributeStyle,
    Counter,
    EdgeMark,
    Reserve,
    Shown,
    SquareMark,
    TurnLength,
)
from houserules.ext.layout import Layout
from houserules.ext.options import BoolOption, IntOption, PieceTypeOption, SquaresOption
from houserules.ext.piece_type import Glyphs, PieceType, Svg
from houserules.ext.plugins import load_plugin
from houserules.ext.preset import Preset, harmless, only
from houserules.ext.registry import register
from houserules.notation.betza import parse_betza
from houserules.notation.fen import Fen
from houserules.notation.lines import Line
from houserules.notation.squares import COLORS, Color, opponent

__all__ = [
    "COLORS",
    "ActivationEvent",
    "AttributeStyle",
    "BoolOption",
    "CaptureContext",
    "Castling",
    "CastlingContext",
    "ClockContext",
    "Color",
    "Context",
    "Counter",
    "DamageEvent",
    "DescriptionContext",
    "EdgeMark",
    "Effect",
    "Event",
    "Fen",
    "FenContext",
    "FenEvent",
    "Glyphs",
    "IntOption",
    "Layout",
    "LayoutError",
    "Line",
    "Move",
    "MoveEvent",
    "Movement",
    "Piece",
    "PieceContext",
    "PieceEvent",
    "PieceKey",
    "PieceMovesContext",
    "PieceType",
    "PieceTypeOption",
    "Preset",
    "PromotionContext",
    "Relevance",
    "Reserve",
    "Result",
    "ResultContext",
    "Shown",
    "SideContext",
    "SideMovesContext",
    "SpecialMoveEvent",
    "SquareMark",
    "SquaresOption",
    "StateKey",
    "Svg",
    "TurnEvent",
    "TurnLength",
    "TypeContext",
    "Walk",
    "harmless",
    "load_plugin",
    "only",
    "opponent",
    "parse_betza",
    "register",
]
