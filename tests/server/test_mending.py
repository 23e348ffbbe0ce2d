"""A document with a bad value comes back whole, for an editor to open."""

import pytest

GOOD = {"kind": "hp-bonus", "pieceType": "rook", "color": "both", "value": 1}


def validate(server, **members):
    body = {"profile": {"name": "Mine", **members}}
    return server.http.post("/api/profiles/validate", json=body).json()


def test_a_faulty_file_is_returned_for_an_editor(server):
    answer = server.http.post("/api/import", content='{"name": "", "perType": [],}').json()
    assert answer["kind"] == "unreadable"
    assert answer["faulty"]["kind"] == "profile"
    assert answer["faulty"]["content"].items() >= {"name": "", "perInstance": []}.items()
    layout = server.http.post("/api/import", content='{"name": "Odd", "fen": "9/x"}').json()
    assert layout["faulty"] == {"kind": "layout", "content": {"name": "Odd", "fen": "9/x"}}
    assert "faulty" not in server.http.post("/api/import", content='{"name": ').json()


def test_good_entries_are_made_canonical_and_bad_values_are_kept(server):
    unknown_block = {"name": "Odd one", "primitives": [{"kind": "fly"}]}
    report = validate(
        server,
        PerType=[
            {"Kind": "HP-Bonus", "pieceType": "Rook", "value": "1"},
            {"Kind": "HP-Bonus", "pieceType": "Rook", "value": 99},
        ],
        perInstance=[{"kind": "custom", "square": "z0", "value": "odd-one"}],
        customModifiers=[unknown_block],
    )
    mendable = report["mendable"]
    assert mendable["perType"] == [GOOD, {**GOOD, "value": 99}]
    assert mendable["perInstance"] == [{"kind": "custom", "square": "z0", "value": "odd-one"}]
    assert mendable["customModifiers"] == [
        {"version": 1, "id": "odd-one", "description": "", **unknown_block}
    ]


@pytest.mark.parametrize(
    "members",
    [
        {"perTipe": [GOOD]},
        {"perType": [{**GOOD, "colour": "white"}]},
        {"perType": ["rook"]},
        {"version": 2},
    ],
)
def test_nothing_is_offered_for_mending_that_would_lose_a_part(server, members):
    report = validate(server, **members)
    assert report["errors"]
    assert "mendable" not in report
