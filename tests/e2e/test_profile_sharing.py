"""The lobby's picker, the library, and links."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.e2e.profile_editor import LIBRARY_KEY, ProfileEditor, by_type, profile
from tests.e2e.visitor import in_link

FROZEN = Path(__file__).parents[2] / "web/src/profiles/fixtures"


def stored_profiles(visitor):
    text = visitor.page.evaluate("(key) => localStorage.getItem(key)", LIBRARY_KEY)
    return [entry["value"] for entry in json.loads(text)["entries"]]


def share(editor):
    editor.button("Share").click()
    return editor.visitor.dialog("Share").get_by_label("Link").input_value()


def test_the_picker_begins_at_none_and_a_premade_profile_brings_the_rule_it_needs(visit):
    visitor = visit()
    expect(visitor.button("None")).to_have_attribute("aria-pressed", "true")
    visitor.button("Tough knights").click()
    visitor.page.get_by_role("button", name="Switch on").click()
    visitor.button("Play on this screen").click()
    expect(visitor.button("Profile: Tough knights")).to_be_visible()
    visitor.sees("g8", "3 of 3")


def test_a_link_opens_in_the_editor_of_a_fresh_browser_and_is_preselected(visit):
    editor = ProfileEditor.from_lobby(visit())
    editor.add("Rifle")
    editor.field("Name").fill("Schützen ♞")
    link = share(editor)
    assert "?modifierProfile=" in link

    friend = visit(link)
    editor = ProfileEditor(friend)
    expect(editor.rows).to_have_text(["Knight (both): Rifle"])
    editor.finish("Cancel")
    expect(friend.button("Schützen ♞")).to_have_attribute("aria-pressed", "true")


def test_a_profile_too_large_for_a_link_is_kept_on_the_server(mixer, visit):
    entries = [by_type("direction-additions", "pawn", ["backward", "sideways-left"])] * 90
    owner = mixer(profile=profile("Large", *entries))
    owner.button("Edit profile").click()
    link = share(ProfileEditor(owner))
    assert "?modifierProfileId=" in link
    expect(ProfileEditor(visit(link)).rows).to_have_count(90)


def test_a_link_whose_profile_cannot_be_mended_says_why(visit):
    visitor = visit(f"/?modifierProfile={in_link({**profile('Newer'), 'version': 2})}")
    expect(visitor.page.get_by_role("alert")).to_contain_text("update houserules")
    expect(visitor.button("None")).to_have_attribute("aria-pressed", "true")


def test_the_frozen_link_and_the_frozen_library_hold_the_same_whole_profile(visit):
    library = json.loads((FROZEN / "library-v1.json").read_text(encoding="utf-8"))
    frozen = library["entries"][0]["value"]

    guest = visit((FROZEN / "link-v1.txt").read_text(encoding="utf-8").strip())
    ProfileEditor(guest).save(frozen["name"])
    assert stored_profiles(guest) == [frozen]

    editor = ProfileEditor(
        visit(f"/?modifierProfileId={frozen['id']}", storage={LIBRARY_KEY: library})
    )
    expect(editor.rows).to_have_count(len(frozen["perType"]))
    editor.field("Description").fill("Edited.")
    editor.save(frozen["name"])
    assert stored_profiles(editor.visitor) == [{**frozen, "description": "Edited."}]


def test_the_21st_save_evicts_the_oldest_unstarred_profile_after_offering_it(visit):
    entries = [
        {"id": str(n), "starred": n == 0, "savedAt": n, "value": profile(f"Number {n}")}
        for n in range(20)
    ]
    visitor = visit(storage={LIBRARY_KEY: {"version": 1, "entries": entries}})
    editor = ProfileEditor.from_lobby(visitor)
    editor.add("Extra directions")
    editor.tab("Library")
    visitor.check_accessibility()
    editor.button("Save").click()
    expect(visitor.dialog("The library is full")).to_contain_text("“Number 1”")
    with visitor.page.expect_download() as download:
        visitor.button("Download it").click()
    assert json.loads(download.value.path().read_text()) == profile("Number 1")
    assert len(stored_profiles(visitor)) == 20

    visitor.button("Remove it and save").click()
    expect(editor.button("Load My profile")).to_be_visible()
    names = {each["name"] for each in stored_profiles(visitor)}
    assert names == {"My profile", "Number 0", *(f"Number {n}" for n in range(2, 20))}
