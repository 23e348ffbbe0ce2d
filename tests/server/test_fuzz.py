"""Damaged copies of real messages get an answer or a refusal, and never crash anything."""

import copy
import json
import random

from houserules.errors import HouserulesError
from houserules.server.sockets.parsing import decode, parse, request_id
from tests.server.documented import client_examples

ODD_VALUES = [
    *(None, True, -1, 0, 1.5, 1e308, 2**31, 10**40),
    *("", " ", "\0", "é♞", "x" * 300, "white", "e4", "piece-hp", "8/8/8/8 w"),
    *([], {}, [[]], [None], [{}], {"id": []}, {"fen": 1}, {"name": {}}),
]


def damaged(message, chance):
    """A copy with one value replaced, removed or added, at any depth."""
    message = copy.deepcopy(message)
    places = []

    def collect(parent):
        for key in parent if isinstance(parent, dict) else range(len(parent)):
            places.append((parent, key))
            if isinstance(parent[key], dict | list):
                collect(parent[key])

    collect(message)
    parent, key = chance.choice(places)
    harm = chance.random()
    if harm < 0.15:
        del parent[key]
    elif harm < 0.3 and isinstance(parent, dict):
        parent[chance.choice(["fen", "seed", "layout", "profile", "x"])] = chance.choice(ODD_VALUES)
    else:
        parent[key] = chance.choice(ODD_VALUES)
    return message


def test_the_parser_raises_only_its_own_errors():
    chance = random.Random(1)
    examples = client_examples()
    outcomes = set()
    for _ in range(20_000):
        raw = bytearray(json.dumps(damaged(chance.choice(examples), chance)).encode())
        for _ in range(chance.choice([0, 0, 1, 3])):
            at = chance.randrange(len(raw) + 1)
            raw[at : at + chance.randrange(3)] = chance.randbytes(chance.randrange(3))
        try:
            value = decode(bytes(raw), 400)
            request_id(value)
            outcomes.add(parse(value)["type"])
        except HouserulesError as refusal:
            outcomes.add(refusal.code)
    assert outcomes == {"BAD_MESSAGE", "TOO_LARGE", *(example["type"] for example in examples)}


def test_the_server_answers_every_damaged_payload(connect):
    chance = random.Random(2)
    examples = [example for example in client_examples() if example["payload"]]
    player = connect().create(mode="local")
    codes = set()
    for _ in range(800):
        example = chance.choice(examples)
        live = {"seq": player.state["seq"], "roomCode": player.code, "version": 0}
        payload = {key: live.get(key, value) for key, value in example["payload"].items()}
        answer = player.answer_to(player.send(example["type"], **damaged(payload, chance)))
        codes.add(answer["payload"].get("code"))
        assert answer["payload"].get("code") != "INTERNAL", (example, payload)
        if not player.settle().seat["plays"] or player.state["result"]:
            player.create(mode="local")
    assert {None, "BAD_MESSAGE", "ILLEGAL_MOVE", "PRESETS_INVALID", "LAYOUT_INVALID"} <= codes
