"""What the editor of profiles asks while the player types."""

from collections.abc import Mapping
from contextlib import suppress

from houserules.errors import HouserulesError
from houserules.ext.names import Names, naming
from houserules.formats.setup import Setup, read_setup
from houserules.game.game import Game, match_of
from houserules.game.play import profiles
from houserules.game.play.match import Match
from houserules.game.views import view
from houserules.game.views.moves import listed, moves_from
from houserules.modifiers import Profile, describe_entries, problems
from houserules.modifiers.mending import mendable
from houserules.server.games.commands import start_game
from houserules.server.protocol.http import MovesPreview, Problem, ProfileReport


def read(given: object) -> ProfileReport:
    """The report on a profile's form alone."""
    try:
        return _canonical(Profile.from_dict(given))
    except HouserulesError as fault:
        draft = mendable(given)
        return _malformed(fault) if draft is None else {**_malformed(fault), "mendable": draft}


def validate(given: object, setup: object) -> ProfileReport:
    """A profile that the setup itself carries is left aside."""
    with naming(_names_in(setup)):
        report = read(given)
    if (profile := report["profile"]) is None:
        return report
    try:
        judge = read_setup({**setup, "profile": None} if isinstance(setup, Mapping) else setup)
        found = profiles.report_on(judge, profile)
    except HouserulesError as fault:
        report["errors"] = problems_of(fault)
    else:
        report["errors"] = [as_sent(error) for error in found.errors]
        report["warnings"] = [as_sent(warning) for warning in found.warnings]
    return report


def merge(ours: object, theirs: object, setup: object = None) -> ProfileReport:
    """The setup only says which pieces and zones the two may name."""
    try:
        with naming(_names_in(setup)):
            return _canonical(Profile.from_dict(ours).merge(Profile.from_dict(theirs)))
    except HouserulesError as fault:
        return _malformed(fault)


def without_rules(setup: object) -> Setup | None:
    """The board, pieces and zones of a setup whose rules may be faulty, if those can be read."""
    if isinstance(setup, Mapping):
        # What is wrong with the game itself is told where that is edited.
        with suppress(HouserulesError):
            return read_setup({**setup, "presets": (), "rules": (), "profile": None})
    return None


def _names_in(setup: object) -> Names:
    bare = without_rules(setup)
    return bare.names if bare else Names()


def moves_of(setup: object, square: str) -> MovesPreview:
    try:
        game = start_game(setup)
        plain = Game.from_setup({**game.setup, "profile": None})
    except HouserulesError as fault:
        return {"errors": problems_of(fault), "moves": [], "plainMoves": [], "modifiers": []}
    return compare_moves(match_of(game), match_of(plain), square)


def compare_moves(match: Match, plain: Match, square: str) -> MovesPreview:
    """`plain` is the same game without its profile."""
    geometry = match.position.geometry
    name = geometry.names[geometry.index(square)]
    pieces = view.board(match)["pieces"]
    return {
        "errors": [],
        "moves": listed(moves_from(match, square)),
        "plainMoves": listed(moves_from(plain, square)),
        "modifiers": next((p["modifiers"] for p in pieces if p["square"] == name), []),
    }


def problems_of(fault: HouserulesError) -> list[Problem]:
    return [as_sent(problem) for problem in fault.problems]


def as_sent(problem: problems.Problem) -> Problem:
    sent: Problem = {"code": problem.code, "message": problem.message, "path": list(problem.path)}
    if problem.plain:
        sent["plain"] = problem.plain
    return sent


def _canonical(profile: Profile) -> ProfileReport:
    entries = describe_entries(profile)
    return {"errors": [], "warnings": [], "profile": profile.to_dict(), "entries": entries}


def _malformed(fault: HouserulesError) -> ProfileReport:
    return {"errors": problems_of(fault), "warnings": [], "profile": None, "entries": None}
