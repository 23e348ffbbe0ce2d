"""The cannon: a new piece type with its own art, and a preset that puts it on the board."""

from houserules import ext

ART = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 45 45">
<g fill="{body}" stroke="#000" stroke-width="1.5" stroke-linejoin="round">
<path d="M20 27 5 36v3h5l13-7z"/>
<g transform="rotate(-32 20 23)">
<circle cx="6.5" cy="22" r="2"/>
<path d="M14 16l23 2v8l-23 2a6 6 0 0 1 0-12z"/>
<rect x="36" y="16.5" width="4" height="11" rx="1.5"/>
<path d="M31 18.5v7" stroke="{detail}"/>
</g>
<circle cx="23" cy="31" r="8.5"/>
<g stroke="{detail}">
<circle cx="23" cy="31" r="6"/>
<path d="M23 25v12M17.8 28l10.4 6M17.8 34l10.4-6"/>
</g>
</g>
</svg>"""

ext.register(
    ext.PieceType(
        id="cannon",
        name="Cannon",
        letter="o",
        # Betza: it moves (m) as a rook, and captures (c) as a rook that jumps one piece (p).
        movement="mRcpR",
        art=ext.Svg(
            white=ART.format(body="#fff", detail="#000"),
            black=ART.format(body="#000", detail="#fff"),
        ),
    )
)


@ext.register
class Cannon(ext.Preset):
    id = "cannon"
    name = "Cannons"
    description = (
        "A side that has no cannon gets two on its third rank, and pawns may promote to one. A "
        "cannon moves as a rook, and captures by jumping over exactly one piece."
    )
    category = "movement"

    def on_activate(self, ctx: ext.ActivationEvent) -> None:
        for color, rank in zip(ext.COLORS, (2, ctx.ranks - 3), strict=True):
            if self.covers(color) and not ctx.pieces(color, "cannon"):
                for square in (ctx.square(1, rank), ctx.square(ctx.files - 2, rank)):
                    if square is not None and ctx.is_free(square):
                        ctx.spawn_piece("cannon", color, square, "summon")

    def promotion_choices(self, ctx: ext.PromotionContext) -> list[str]:
        return [*ctx.choices, "cannon"]
