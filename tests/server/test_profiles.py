import pytest

from tests.server.client import game_of, play


def profile(name, kind="hp-bonus", piece="knight", value=1):
    entry = {"kind": kind, "pieceType": piece, "color": "both", "value": value}
    return {"name": name, "perType": [entry]}


def update(client, new_profile, version=0):
    return {"roomCode": client.code, "newProfile": new_profile, "version": version}


HIT_POINTS = {"presets": ["piece-hp"]}
INVULNERABLE_KING = profile("Untouchable", "capture-flags", "king", 2)


def test_a_joiner_sees_the_hosts_profile_and_each_pieces_sources(pair):
    _, guest = pair(HIT_POINTS | {"profile": profile("Tough", value=2)})
    assert guest.seat["setup"]["profile"]["name"] == "Tough"
    knight = guest.piece_at("b8")
    assert knight["attributes"]["Hp"] == 4
    assert [source["source"] for source in knight["modifiers"][0]["sources"]] == [
        "per-type",
        "base",
    ]


def test_of_two_swaps_in_one_turn_the_last_reaches_both_at_the_boundary(pair):
    white, black = pair(HIT_POINTS)
    for name in ("First", "Second"):
        queued = white.ask("modifier-profile.update", **update(white, profile(name)))
        assert queued == {"version": 0, "needsConsent": False}
    assert "Second" in black.settle().state["room"]["pending"]["words"][0]
    assert (black.state["seq"], black.state["rules"]["profile"]) == (0, None)
    white.move("e4")
    for player in (white, black):
        updated = player.expect("modifier-profile.updated")
        assert (updated["profile"]["name"], updated["version"]) == ("Second", 1)
        assert player.piece_at("g8")["attributes"]["MaxHp"] == 3
    assert white.refused("modifier-profile.update", **update(white, None))["code"] == "STALE"
    white.ask("modifier-profile.update", **update(white, None, version=1))
    black.move("e5")
    assert white.expect("modifier-profile.updated")["profile"] is None


def test_a_pending_swap_survives_a_reconnect(pair, connect):
    white, black = pair(HIT_POINTS)
    white.ask("modifier-profile.update", **update(white, profile("Tough")))
    again = connect().join(white.code, token=black.token)
    assert again.state["room"]["pending"]["profile"]["value"]["name"] == "Tough"


def test_a_guest_cannot_swap(pair):
    _, black = pair()
    refusal = black.refused("modifier-profile.update", **update(black, profile("Mine")))
    assert refusal["code"] == "NOT_HOST"


FROZEN = {"name": "Frozen", "perType": profile("", "range-bonus", "rook", -7)["perType"]}


@pytest.mark.parametrize(
    ("setup", "refused", "code"),
    [
        ({}, INVULNERABLE_KING, "MODIFIER_PROFILE_INVULN_KING"),
        ({}, profile("Too much", value=99), "MODIFIER_PROFILE_INVALID"),
        ({}, "tough", "MODIFIER_PROFILE_INVALID"),
        ({"fen": "4k3/8/8/8/8/8/8/R7 b - - 0 1"}, FROZEN, "MODIFIER_PROFILE_DEADLOCK"),
    ],
)
def test_a_refused_profile_makes_no_room_and_changes_none(pair, connect, setup, refused, code):
    assert connect().refused("room.create", setup=setup | {"profile": refused})["code"] == code
    white, black = pair(setup)
    before = game_of(black)
    assert white.refused("modifier-profile.update", **update(white, refused))["code"] == code
    assert game_of(black.settle()) == game_of(white) == before


def test_a_swap_that_is_invalid_when_due_tells_the_host_alone_and_clears_the_notice(pair):
    white, black = pair({"fen": "4k3/8/8/8/8/p7/1P6/7R b - - 0 1"})
    white.ask("modifier-profile.update", **update(white, FROZEN))
    play((white, black), "axb2")
    assert white.expect("error")["code"] == "MODIFIER_PROFILE_DEADLOCK"
    assert "error" not in [message["type"] for message in black.settle().heard]
    assert (black.state["room"]["pending"], black.state["rules"]["profile"]) == (None, None)
    assert black.state["room"]["profileVersion"] == 0


def test_the_catalogues_profiles_and_templates_can_be_played(server, connect):
    catalogue = server.http.get("/api/catalogue").json()
    assert "hp-bonus" in [kind["id"] for kind in catalogue["modifierKinds"]]
    assert "on-capture" in [block["id"] for block in catalogue["blocks"]]
    setups = [template["setup"] for template in catalogue["templates"]]
    setups += [HIT_POINTS | {"profile": premade} for premade in catalogue["profiles"]]
    client = connect()
    for setup in setups:
        assert client.create(setup).state["rules"]["profile"] == setup["profile"]


def test_validation_gives_errors_warnings_and_rows_under_the_setup(server):
    def validate(**query):
        return server.http.post("/api/profiles/validate", json=query).json()

    fine = validate(profile=profile("Tough", value=2), setup=HIT_POINTS)
    assert (fine["errors"], fine["warnings"], fine["profile"]["version"]) == ([], [], 1)
    assert fine["entries"]["perType"] == ["Knight (both): HP +2"]
    assert validate(profile=profile("Tough"))["warnings"][0]["code"] == "W_PROFILE_NO_EFFECT"
    assert validate(profile=INVULNERABLE_KING)["errors"][0]["code"] == "E_PROFILE_INVULN_KING"
    malformed = validate(profile=profile("Too much", value=99))
    assert (malformed["errors"][0]["path"], malformed["profile"]) == (["perType", 0, "value"], None)


def test_a_preview_passes_on_the_profiles_warnings(server):
    seen = server.http.post("/api/preview", json={"setup": {"profile": profile("Tough")}}).json()
    assert [warning["code"] for warning in seen["warnings"]] == ["W_PROFILE_NO_EFFECT"]


def test_two_profiles_merge(server):
    query = {"profile": profile("Ours"), "other": profile("Theirs", piece="rook")}
    merged = server.http.post("/api/profiles/merge", json=query).json()["profile"]
    assert merged["name"] == "Ours"
    assert [entry["pieceType"] for entry in merged["perType"]] == ["knight", "rook"]


def test_a_modifier_is_told_and_drawn_or_its_faulty_block_is_named(server):
    def narrate(block):
        query = {"modifier": {"name": "Mine", "primitives": [block]}, "pieceType": "king"}
        return server.http.post("/api/modifiers/narrate", json=query).json()

    leaper = narrate({"kind": "add-movement", "params": {"betza": "N"}})
    assert (leaper["errors"], len(leaper["preview"]["marks"])) == ([], 8)
    assert "knight" in leaper["text"]
    assert narrate({"kind": "explode"})["errors"][0]["path"][:2] == ["primitives", 0]


def test_a_pieces_moves_are_shown_with_and_without_the_profile_whoevers_turn_it_is(server):
    sideways = profile("Crabs", "direction-additions", "pawn", ["sideways-left"])
    setup = {"fen": "4k3/8/4p3/8/8/8/8/4K3 w - - 0 1", "profile": sideways}
    seen = server.http.post("/api/moves", json={"setup": setup, "square": "e6"}).json()
    assert {move["to"] for move in seen["moves"]} == {"e5", "f6"}
    assert {move["to"] for move in seen["plainMoves"]} == {"e5"}
    assert [modifier["kind"] for modifier in seen["modifiers"]] == ["direction-additions"]


def test_a_setup_that_cannot_be_played_has_no_moves_to_show_and_says_why(server):
    setup = {"profile": profile("Immortal", "capture-flags", "king", 2)}
    seen = server.http.post("/api/moves", json={"setup": setup, "square": "e2"}).json()
    assert ([error["code"] for error in seen["errors"]], seen["moves"]) == (
        ["E_PROFILE_INVULN_KING"],
        [],
    )
