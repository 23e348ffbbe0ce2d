"""The profile editor, as a visitor works it."""

from playwright.sync_api import expect

LIBRARY_KEY = "houserules:modifier-profiles:v1"


def by_type(kind, piece_type, value, color="white"):
    return {"kind": kind, "pieceType": piece_type, "color": color, "value": value}


def by_square(kind, square, value):
    return {"kind": kind, "square": square, "value": value}


def profile(name, *entries):
    """A whole profile, as a library holds it."""
    return {
        "version": 1,
        "id": name.lower().replace(" ", "-"),
        "name": name,
        "description": "",
        "source": "custom",
        "perType": [entry for entry in entries if "pieceType" in entry],
        "perInstance": [entry for entry in entries if "square" in entry],
        "customModifiers": [],
    }


class ProfileEditor:
    def __init__(self, visitor):
        self.visitor = visitor
        self.dialog = visitor.dialog("Profile editor")
        self.rows = self.dialog.locator(".entry-title")
        expect(self.dialog.locator(".piece").first).to_be_visible()

    @classmethod
    def from_lobby(cls, visitor):
        visitor.button("Custom…").click()
        return cls(visitor)

    @classmethod
    def from_game(cls, player):
        player.button("Change the rules").click()
        player.page.get_by_role("button", name="Modifier Profiles").click()
        return cls(player)

    def button(self, name):
        return self.dialog.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.dialog.get_by_label(label, exact=True)

    def tab(self, name):
        self.dialog.get_by_role("tab", name=name).click()

    def choose_type(self, name, side="White"):
        self.tab("Per type")
        self.button(name).click()
        self.dialog.get_by_role("radio", name=side).check()

    def choose_square(self, square):
        self.tab("Per instance")
        self.field("Layout").select_option(label="Classic")
        self.visitor.square(square).click()

    def add(self, name):
        self.button(f"Add {name}").click()

    def load(self, name):
        self.tab("Library")
        self.button(f"Load {name}").click()

    def save(self, name):
        self.field("Name").fill(name)
        self.button("Save").click()
        expect(self.visitor.toast(f"Saved “{name}”")).to_be_visible()

    def finish(self, label):
        self.button(label).click()
        expect(self.dialog).to_be_hidden()

    def shows(self, mark, *squares):
        """Waits until exactly these squares carry the mark."""
        marks = self.dialog.locator(f'.board [data-mark="{mark}"]')
        for square in squares:
            expect(marks.and_(self.dialog.locator(f'[data-at="{square}"]'))).to_be_visible()
        expect(marks).to_have_count(len(squares))
