"""Playing one trial. This is what workers run."""

import random
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock

from houserules.bot.thinking import think
from houserules.bot.thought import Thought
from houserules.build import VERSION
from houserules.errors import HouserulesError
from houserules.ext.plugins import load_plugin, loaded_files
from houserules.game.game import Game, match_of
from houserules.lab.experiment import PROBE, REFUSED, Conditions, Trial
from houserules.lab.fixing.umpire import DECIDED, Umpire
from houserules.lab.influence import Witness
from houserules.lab.material import Lead, lead_in, settled

# The bot's whim, in hundredths of a pawn. A wide one varies the opening without wrecking it.
OPENING_LENGTH = 6
_OPENING_WHIM = 80
_LATER_WHIM = 6
_PROBE_FACTOR = 20
_LEAST_PROBE_NODES = 10_000

_loading = Lock()
_carried: set[bytes] = set()


@dataclass(frozen=True)
class Played:
    """A trial's game. The probe's has a winner only if that side can force the win."""

    number: int
    seed: int
    moves: list[str]
    winner: str | None
    reason: str | None
    """None for a game that was cut off."""
    acted: dict[str, int]
    """By rule, on how many half-moves it made a difference."""
    leads: list[Lead] = field(default_factory=list)

    @property
    def outcome(self) -> str:
        """`white`, `black`, `draw` or `unfinished`."""
        return self.winner or ("unfinished" if self.reason is None else "draw")

    def replay(self, conditions: Conditions) -> Game:
        game = conditions.start(self.seed)
        for move in self.moves:
            game.play(move)
        if self.reason is not None and game.result is None:
            game.claim_draw()
        return game


def play(trial: Trial) -> Played:
    """The same trial gives the same game, in any process."""
    _prepare_for(trial.conditions)
    try:
        return _play(trial)
    except HouserulesError:
        if not trial.conditions.is_tentative:
            raise
        return Played(trial.number, 0, [], None, REFUSED, {})


def _play(trial: Trial) -> Played:
    conditions = trial.conditions
    chance = random.Random(f"{conditions.seed} {trial.number}")
    seed = chance.getrandbits(32)
    game, leader = conditions.start(seed), None
    acted, leads = dict[str, int](), list[Lead]()
    if trial.number == PROBE:
        _play_forced_win(game, max(_LEAST_PROBE_NODES, _PROBE_FACTOR * conditions.nodes))
    elif conditions.is_brisk:
        leader = _play_briskly(game, trial, chance)
    else:
        acted, leads = _play_out(game, trial, chance)
    result, moves = game.result, [record.uci for record in game.move_log]
    if leader is not None:
        return Played(trial.number, seed, moves, leader, DECIDED, acted)
    winner, reason = (None, None) if result is None else (result.winner, result.reason)
    return Played(trial.number, seed, moves, winner, reason, acted, leads)


def _play_out(game: Game, trial: Trial, chance: random.Random) -> tuple[dict[str, int], list[Lead]]:
    match = match_of(game)
    witness, leads = Witness(match), []
    for half_move in range(trial.conditions.max_length):
        if game.result is not None:
            break
        leads.append(lead_in(match.position))
        witness.play(_think(game, half_move, trial, chance).move)
        if game.can_claim_draw():
            game.claim_draw()
    return dict(witness.acted), settled(leads)


def _play_briskly(game: Game, trial: Trial, chance: random.Random) -> str | None:
    """Returns the winner of a game that the umpire ended."""
    umpire = Umpire()
    for half_move in range(trial.conditions.max_length):
        if game.result is not None:
            break
        thought = _think(game, half_move, trial, chance)
        if winner := umpire.winner(game.turn, thought):
            return winner
        game.play(thought.move)
        if game.can_claim_draw():
            game.claim_draw()
    return None


def _think(game: Game, half_move: int, trial: Trial, chance: random.Random) -> Thought:
    whim = _OPENING_WHIM if half_move < OPENING_LENGTH else _LATER_WHIM
    return think(game, nodes=trial.nodes, seed=chance.getrandbits(32), whim=whim)


def _play_forced_win(game: Game, nodes: int) -> None:
    """Nothing is forced that rests on a roll or on what is hidden, so there it stops."""
    match = match_of(game)
    if match.setup.roll or match.has_secrets():
        return
    # The bot does not think about a move that it has no choice in.
    while len(moves := game.legal_moves()) == 1 and len(game.move_log) < OPENING_LENGTH:
        if game.play(moves[0]).roll:
            game.undo()
            return
    if game.result is not None:
        return
    for _ in range(abs(think(game, nodes=nodes, seed=0).wins_in or 0)):
        if game.result is None:
            game.play(think(game, nodes=nodes, seed=0).move)


def _prepare_for(conditions: Conditions) -> None:
    if conditions.version != VERSION:
        raise HouserulesError(
            f"a worker has houserules {VERSION}, not {conditions.version}; install the same on each"
        )
    with _loading:
        for path, content in conditions.plugins:
            if path not in loaded_files() and content not in _carried:
                _load_carried(Path(path).name, content)


def _load_carried(name: str, content: bytes) -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, name)
        file.write_bytes(content)
        load_plugin(file)
    _carried.add(content)
