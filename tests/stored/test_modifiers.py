"""Random custom modifiers, whole and damaged, with what the first release made of each."""

import json
from pathlib import Path

import pytest

from houserules import HouserulesError
from houserules.modifiers import CustomModifier

FIXTURE = Path(__file__).parent.parent / "fixtures" / "modifier_readings_v1.jsonl"
READINGS = [json.loads(line) for line in FIXTURE.read_text("utf-8").splitlines()]


def test_a_stored_modifier_is_written_back_as_the_first_release_wrote_it():
    whole = [each for each in READINGS if "written" in each]
    assert len(whole) == 30
    for each in whole:
        written = CustomModifier.from_dict(each["given"]).to_dict()
        assert json.dumps(written) == json.dumps(each["written"])


def test_a_fault_has_the_path_that_it_had_in_the_first_release():
    faulty = [each for each in READINGS if "faults" in each]
    assert len(faulty) > 30
    for each in faulty:
        with pytest.raises(HouserulesError) as refusal:
            CustomModifier.from_dict(each["given"])
        assert [list(problem.path) for problem in refusal.value.problems] == each["faults"]
