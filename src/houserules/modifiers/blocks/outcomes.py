"""What the blocks that end a game share."""

from typing import Annotated, Literal

from pydantic import Field

from houserules.ext import COLORS, Result, Scene, Telling, Word

Outcome = Annotated[Literal["win", "lose", "draw"], Field(title="You"), Word]


def result_of(outcome: str, scene: Scene, cause: str, reason: str = "house-rule") -> Result:
    """For the scene's side. `cause` follows the word "by"."""
    if outcome == "draw":
        return Result(None, reason, f"Draw by {cause}.")
    winner = COLORS[scene.side if outcome == "win" else 1 - scene.side]
    return Result(winner, reason, f"{winner.title()} wins by {cause}.")


def outcome_words(outcome: str, telling: Telling) -> str:
    return "the game is drawn" if outcome == "draw" else telling.does("you", outcome, f"{outcome}s")
