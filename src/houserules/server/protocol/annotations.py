"""A room's annotations, as the page shows them."""

from typing_extensions import TypedDict

from houserules.formats.annotations import ArrowColor
from houserules.game.views.shapes.rules import Color

Arrow = TypedDict("Arrow", {"color": ArrowColor, "from": str, "to": str})


class Annotation(TypedDict):
    """`clock` is the mover's seconds left. `evaluation` is for White: "-1.25", or "#3" for a mate.

    An arrow from a square to itself is a circle. Each of the `variations` replaces the move.
    """

    text: str
    nags: list[int]
    clock: float | None
    evaluation: str | None
    arrows: list[Arrow]
    variations: list["Variation"]


class VariationMove(TypedDict):
    """With no `uci` it cannot be played, nor can any after it, and `san` is as it was typed."""

    san: str
    uci: str | None
    color: Color
    turnNumber: int
    annotation: Annotation | None


class Variation(TypedDict):
    """`intro` comes before its first move."""

    intro: Annotation | None
    moves: list[VariationMove]


class LoggedAnnotation(Annotation):
    """`seq` is that of the move's entry in the log, or 0 for before the first move."""

    seq: int


class RoomAnnotations(TypedDict):
    """Those of the game as it stands at `seq`."""

    seq: int
    annotations: list[LoggedAnnotation]
