"""Reviewing a room's game, and trying moves in it. `tests/review` has the judgement itself."""

import io
import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from houserules import Game, read_pgn
from tests.own_rules import GENTLE_KINGS, IDLE_KNIGHTS
from tests.server.client import SECRETS, play
from tests.server.processes import UNLIMITED, wait_until
from tests.server.test_lab_jobs import GATE

HANGS_THE_QUEEN = "e4 d5 Qg4 Bxg4"


def ask(server, code, route, token=None, **body):
    headers = {"authorization": f"Bearer {token}"} if token else {}
    return server.http.post(f"/api/rooms/{code}/{route}", json=body, headers=headers)


def every_route(server, code, token=None):
    return [
        ask(server, code, "positions/1/review", token),
        ask(server, code, "positions/1/side-line", token, moves=[]),
        ask(server, code, "positions/1/opinion", token, moves=[]),
        ask(server, code, "review/export", token, findings=[]),
    ]


def refusals(answers):
    return {(answer.status_code, answer.json()["code"]) for answer in answers}


def alone(connect, moves, setup=None, on=None):
    player = connect(on).create(setup, mode="local", **SECRETS)
    play([player], moves)
    return player


def opened(server, text):
    return server.http.post("/api/import/open", content=text).json()["roomCode"]


def test_a_game_between_people_is_reviewed_only_once_it_has_ended(server, pair):
    white, black = pair()
    play([white, black], HANGS_THE_QUEEN)
    for token in (white.token, black.token, None):
        assert refusals(every_route(server, white.code, token)) == {(403, "NO_REVIEW")}
    white.ask("game.resign")
    assert all(answer.is_success for answer in every_route(server, white.code))

    finding = ask(server, white.code, "positions/3/review").json()
    assert (finding["move"]["san"], finding["fault"]["grade"]) == ("Qg4", "blunder")
    assert "Bxg4" in [move["san"] for move in finding["fault"]["reply"]]
    better = [move["uci"] for move in finding["fault"]["better"]]
    line = ask(server, white.code, "positions/2/side-line", moves=better).json()
    assert [move["uci"] for move in line["moves"]] == better


@pytest.mark.parametrize(
    "setup", [{"presets": ["fog-of-war"]}, {"deck": {"cards": [GENTLE_KINGS, IDLE_KNIGHTS]}}]
)
def test_a_hidden_game_on_one_screen_is_reviewed_only_while_it_is_over(server, connect, setup):
    player = alone(connect, "e2e4 d7d5", setup)
    assert refusals(every_route(server, player.code, player.token)) == {(403, "NO_REVIEW")}
    player.ask("game.resign")
    assert all(answer.is_success for answer in every_route(server, player.code))
    player.ask("takeback.ask", seq=player.settle().state["seq"])
    assert refusals(every_route(server, player.code, player.token)) == {(403, "NO_REVIEW")}


def test_a_move_is_judged_under_the_rules_of_its_time_whatever_was_taken_back(server, connect):
    player = alone(connect, "e4 d5 a3")
    player.ask("takeback.ask", seq=3)
    play([player], "Nf3 Nf6")
    player.ask("room.set-rules", rules=[IDLE_KNIGHTS])
    play([player.settle()], "Ba6")
    *_, knight, change, bishop = [entry["seq"] for entry in player.state["log"]]
    assert ask(server, player.code, f"positions/{bishop}/review").json()["fault"]
    tries = [
        ask(server, player.code, f"positions/{seq}/side-line", moves=["Nc3"]).json()
        for seq in (knight, change)
    ]
    assert tries[0]["moves"][0]["san"] == "Nc3" and "Idle knights" in tries[1]["message"]
    for seq in (0, change, bishop + 1):
        answer = ask(server, player.code, f"positions/{seq}/review")
        assert refusals([answer]) == {(404, "POSITION_NOT_FOUND")}


def test_tried_moves_get_their_legal_moves_and_an_opinion_and_change_nothing(server, connect):
    player = alone(connect, "f3 e5 d4")
    line = ask(server, player.code, "positions/2/side-line", moves=["g4"]).json()
    assert line["position"]["turn"] == "black"
    assert "d8h4" in [move["uci"] for move in line["legalMoves"]]
    opinion = ask(server, player.code, "positions/2/opinion", moves=["g4"]).json()
    assert (opinion["chances"], opinion["evaluation"]) == (0, "#-1")
    assert [move["san"] for move in opinion["line"]] == ["Qh4#"]
    for moves in (["g5"], ["nonsense"], ["g4", "Qh4", "a3"]):
        answer = ask(server, player.code, "positions/2/side-line", moves=moves)
        assert refusals([answer]) == {(400, "ILLEGAL_MOVE")}
    assert player.settle().state["seq"] == 3


def test_a_tried_move_gets_the_roll_that_the_game_got(server, connect):
    player = connect().create({"presets": ["piece-die"]}, mode="local")
    moves = []
    for _ in range(6):
        moves.append(player.state["legalMoves"][0]["uci"])
        player.move(moves[-1])
    line = ask(server, player.code, "positions/0/side-line", moves=moves).json()
    assert line["position"]["display"]["rolls"] == player.state["display"]["rolls"]
    assert ask(server, player.code, "positions/6/review").is_success


def test_a_host_cannot_end_a_game_to_read_its_rolls_before_the_guest_comes(server, connect):
    host = connect().create({"presets": ["piece-die"]})
    host.ask("game.resign")
    assert refusals(every_route(server, host.code, host.token)) == {(403, "NO_REVIEW")}
    host.ask("takeback.ask", seq=host.settle().state["seq"], toSeq=0)
    assert connect().join(host.code).state["room"]["waiting"] is False


def test_a_pass_in_a_file_is_not_judged(server):
    finding = ask(server, opened(server, "1. e4 d5 2. -- dxe4 *"), "positions/3/review").json()
    assert (finding["fault"], finding["isBest"]) == (None, False)


def test_a_game_that_opened_at_its_last_position_says_why_it_has_no_review(server):
    game = Game()
    game.play("e4")
    saved = json.loads(game.to_json())
    saved["actions"][0]["move"] = "e2e5"
    answer = ask(server, opened(server, json.dumps(saved)), "positions/1/review")
    assert refusals([answer]) == {(403, "NO_REVIEW")} and "replayed" in answer.json()["message"]


def test_findings_join_a_games_own_annotations_in_its_pgn_once(server):
    def reviewed(text):
        code = opened(server, text)
        fault = {"grade": "blunder", "reason": "It loses a queen.", "better": ["e4d5", "d8d5"]}
        findings = [{"seq": 3, "evaluation": "-9.10", "fault": fault}]
        findings.append({"seq": 4, "evaluation": None})
        return ask(server, code, "review/export", findings=findings).text

    text = reviewed("1. e4 d5 2. Qg4 {Bold.} Bxg4 0-1")
    (game,) = read_pgn(io.StringIO(text))
    (noted,) = game.annotations.values()
    assert (noted.text, noted.nags) == ("Bold. Blunder. It loses a queen.", (4,))
    assert (noted.evaluation, noted.variations[0].moves) == ("-9.10", ("exd5", "Qxd5"))
    assert next(read_pgn(io.StringIO(reviewed(text)))).annotations == game.annotations

    stray = [{"seq": 9, "evaluation": "0.00"}]
    answer = ask(server, opened(server, text), "review/export", findings=stray)
    assert refusals([answer]) == {(404, "POSITION_NOT_FOUND")}


def test_any_server_reviews_at_low_priority_within_a_quota_and_holds_up_no_game(
    start_server, pair, connect, tmp_path
):
    plugin, closed = tmp_path / "gate.py", tmp_path / "closed"
    plugin.write_text(GATE)
    limits = UNLIMITED | {"review-nodes": 50, "reviewed-moves-per-hour": 1}
    first, second = (start_server(plugin=plugin, limits=limits) for _ in range(2))
    code = alone(connect, "e4", {"presets": ["gated"]}, on=first).code
    closed.touch()
    with ThreadPoolExecutor() as threads:
        review = threads.submit(ask, second, code, "positions/1/review")
        (seen,) = wait_until(lambda: list(tmp_path.glob("niceness-*")))
        assert seen.name == f"niceness-{min(19, os.nice(0) + 10)}"
        assert refusals([ask(second, code, "positions/1/review")]) == {(429, "RATE_LIMITED")}

        # The review is stuck, and nobody notices.
        play(pair(on=second), "e4 e5")
        closed.unlink()
    assert review.result().json()["move"]["san"] == "e4"
