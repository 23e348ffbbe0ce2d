"""What a game is set up from."""

from houserules.game.shapes.rules import (
    ActivePreset,
    Color,
    FullSetup,
    GlyphArt,
    JsonObject,
    Layout,
    PieceType,
    PresetChoice,
    Rules,
    Scope,
    Setup,
    SvgArt,
)

__all__ = [
    "ActivePreset",
    "Color",
    "FullSetup",
    "GlyphArt",
    "JsonObject",
    "Layout",
    "PieceType",
    "PresetChoice",
    "Rules",
    "Scope",
    "Setup",
    "SvgArt",
]
