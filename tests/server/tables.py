"""A room in which one viewer tries every message and every route, and keeps all the answers."""

import json
import re

from tests.modifiers.kit import block
from tests.own_rules import moves, pieces, rule
from tests.server.client import SECRETS

SQUARES = [file + rank for file in "abcdefgh" for rank in "12345678"]
IDLE = rule("Idle", block("forbid", moves=moves(by=pieces(types="king"), to=["a5"])))


def requests_of_routes(seq, earlier, squares):
    """For each route about a room, what to ask it: the blanks of its path, a query and a body."""
    moments = [{"seq": seq}, {"seq": earlier}]
    viewers = [{}, {"viewer": "white"}, {"viewer": "black"}]
    pasts = [(moment, viewer, None) for moment in moments for viewer in viewers]
    return {
        "/api/rooms": [({}, {"code": "{code}"}, None)],
        "/api/rooms/{code}/positions/{seq}": pasts,
        "/api/rooms/{code}/log/{seq}": pasts,
        "/api/rooms/{code}/positions/{seq}/guides": [({"seq": seq}, {}, None)],
        "/api/rooms/{code}/positions/{seq}/guides/{square}": [
            ({"seq": seq, "square": square}, {}, None) for square in squares
        ],
        "/api/rooms/{code}/positions/{seq}/guides/{color}/{piece_type}": [
            ({"seq": seq, "color": color, "piece_type": "queen"}, {}, None)
            for color in ("white", "black")
        ],
        "/api/rooms/{code}/positions/{seq}/measures/{color}": [
            ({"seq": seq, "color": color}, {}, None) for color in ("white", "black")
        ],
        "/api/rooms/{code}/outlook": [({}, {}, {"seq": seq, "presets": []})],
        "/api/rooms/{code}/profile-trial": [({}, {}, {"presets": [], "profile": {"name": "None"}})],
        "/api/rooms/{code}/export": [({}, {"format": each}, None) for each in ("pgn", "json")],
        "/api/rooms/{code}/annotations": [({}, {}, None)],
        "/api/rooms/{code}/positions/{seq}/review": [({"seq": seq}, {}, {})],
        "/api/rooms/{code}/positions/{seq}/side-line": [({"seq": seq}, {}, {"moves": []})],
        "/api/rooms/{code}/positions/{seq}/opinion": [({"seq": seq}, {}, {"moves": []})],
        "/api/rooms/{code}/review/export": [({}, {}, {"findings": []})],
        "/api/rooms/{code}/hint": [({}, {}, {})],
    }


class Table:
    """A room, and all that is sent to its viewers: a player, if it has one, and a spectator."""

    def __init__(self, server, connect, setup, secret, viewer):
        server.secret.write_text(secret)
        host = connect(server).create(setup, color=viewer or "white", **SECRETS)
        guest = connect(server).join(host.code, **SECRETS)
        self.server, self.host, self.guest = server, host, guest
        self.viewers = [connect(server).join(host.code, **SECRETS), *[host] * bool(viewer)]
        self.answers, self.sent = [], set()

    @property
    def seq(self):
        return self.host.settle().state["seq"]

    def ask(self, client, kind, **payload):
        self.sent.add(kind)
        return client.answer_to(client.send(kind, **payload))

    def play(self, move):
        seq, turn = self.seq, self.host.state["turn"]
        mover = self.host if turn == self.host.seat["color"] else self.guest
        mover.ask("game.move", move=move, seq=seq)

    def try_moves(self, rng):
        """Illegal ones, and so free of charge."""
        seq, legal = self.seq, self.host.state["legalMoves"]
        texts = [
            rng.choice(SQUARES) + rng.choice(SQUARES),
            f"{rng.choice('KQRBN')}x{rng.choice(SQUARES)}",
        ]
        texts += [f"P@{rng.choice(SQUARES)}", f"{rng.choice(SQUARES)}", "O-O"]
        taken = {move["to"] for move in legal} | {"-O" for move in legal if "castling" in move}
        texts = [text for text in texts if text[-2:] not in taken]
        if legal:
            texts.append(f"{min(move['uci'] for move in legal)},{rng.choice(SQUARES)}e4")
        for text in texts:
            assert self.ask(self.host, "game.move", move=text, seq=seq)["type"] == "error"

    def make_offers(self):
        """Each is declined, but for a takeback of half the game."""
        host, guest, seq = self.host, self.guest, self.seq
        self.ask(host, "draw.claim")
        self.ask(host, "game.abort")
        self.ask(host, "game.claim", outcome="win")
        self.ask(host, "room.set-name", name="Host")
        self.ask(host, "room.say", phrase="hello")
        for kind in ("draw", "rematch"):
            self.ask(host, f"{kind}.offer")
            self.ask(guest, f"{kind}.answer", accept=False)
        self.ask(guest, "takeback.ask", seq=seq)
        self.ask(host, "takeback.answer", accept=False)
        self.ask(host, "room.set-presets", presets=["king-of-the-hill"])
        self.ask(host, "modifier-profile.update", roomCode=host.code, version=0, newProfile=None)
        proposal = self.ask(host, "room.set-rules", rules=[])["payload"]["proposal"]
        self.ask(guest, "rule-change.answer", proposalId=proposal["id"], accept=False)
        self.ask(guest, "takeback.ask", seq=seq, toSeq=seq // 2)
        assert self.ask(host, "takeback.answer", accept=True)["type"] == "game.delta"

    def join_again(self):
        for client in self.viewers:
            self.ask(client, "room.join", roomCode=client.code, token=client.token, **SECRETS)

    def change_rules(self, line):
        """Adds a rule that the game never meets, and plays on until it is in force."""
        rules = [*(each["rule"] for each in self.host.state["rules"]["houseRules"]), IDLE]
        proposal = self.host.ask("room.set-rules", rules=rules)["proposal"]
        self.guest.ask("rule-change.answer", proposalId=proposal["id"], accept=True)
        for move in line:
            if self.host.settle().state["room"]["pending"]:
                self.play(move)
        assert self.host.settle().state["rules"]["houseRules"][-1]["rule"]["name"] == "Idle"

    def visit_routes(self, rng, unlike):
        """With each viewer's token. The spectator has none, and so stands for a stranger."""
        code, seq, facts = self.host.code, self.seq, self.viewers[-1].settle().state["facts"]
        seen = sorted(piece["square"] for piece in facts["pieces"])
        squares = [*rng.sample(seen, min(1, len(seen))), *unlike[:2]]
        for path, requests in requests_of_routes(seq, rng.randrange(seq), squares).items():
            for (blanks, query, body), client in ((r, c) for r in requests for c in self.viewers):
                response = self.server.http.request(
                    "GET" if body is None else "POST",
                    path.format(code=code, **blanks),
                    params={name: value.format(code=code) for name, value in query.items()},
                    json=body,
                    headers={"authorization": f"Bearer {client.token}"} if client.token else {},
                )
                assert response.status_code in (200, 403, 404) or "hint" in path, response.text
                self.answers.append(
                    f"{path} {blanks} {query} {response.status_code} {response.text}"
                )

    def transcript(self):
        """Without what is another room's in any case: its code, its tokens and the time."""
        heard = [json.dumps(each) for client in self.viewers for each in client.settle().heard]
        accidents = re.compile(rf'{self.host.code}|{self.host.token}|"updatedAt":\d+')
        return [accidents.sub("", text) for text in (*heard, *self.answers)]
