"""A visitor's hands on the builder of custom modifiers and house rules."""

import json

from playwright.sync_api import expect

from tests.e2e.visitor import Visitor, in_link

MODE_KEY = "houserules:custom-modifier-editor-mode:v1"
LIBRARY_KEY = "houserules:custom-modifiers:v1"


def block(kind, *children, target="self", **params):
    """A block as files hold it."""
    members = {"params": params, "target": target != "self" and target, "children": list(children)}
    return {"kind": kind, **{key: value for key, value in members.items() if value}}


def link_to(*primitives, name="Example"):
    return f"/?customModifier={in_link({'name': name, 'primitives': primitives})}"


class Builder:
    def __init__(self, visitor: Visitor, title="Custom modifier editor"):
        self.visitor = visitor
        self.page = visitor.page
        self.dialog = visitor.dialog(title)
        self.canvas = self.dialog.get_by_role("region", name="Blocks", exact=True)
        self.fields = self.dialog.locator(".block-fields")
        self.said = self.dialog.get_by_role("status", name="Last change")
        expect(self.dialog).to_be_visible()

    @classmethod
    def from_lobby(cls, visitor):
        visitor.button("Build a modifier").click()
        return cls(visitor)

    def button(self, name):
        return self.dialog.get_by_role("button", name=name, exact=True)

    def switch_to(self, mode):
        self.dialog.get_by_role("radio", name=mode).check()

    def offered(self, label):
        """A block in the palette."""
        palette = self.dialog.get_by_role("toolbar", name="Blocks to add")
        return palette.get_by_role("button", name=label, exact=True)

    def block(self, label):
        """A block in the tree: the last, of several."""
        return self.canvas.locator(f'.block[aria-label="{label}"]').last

    def title(self, label):
        return self.block(label).locator(".block-title").first

    def gap(self, label=None, slot="children", index=-1):
        """A place inside a block, or at the top level. By default it is the last."""
        holder = self.block(label) if label else self.canvas
        return holder.locator(f'> [data-slot="{slot}"] > .block-gap').nth(index)

    def carry(self, source, gap):
        """Drags with the mouse, and holds the block over the gap."""
        source.hover()
        self.page.mouse.down()
        self.aim(gap, lambda x, y: self.page.mouse.move(x, y, steps=4))

    def aim(self, gap, move_to):
        """Follows the gap, which shifts when the words for the last edit arrive."""
        for attempt in range(50):
            x, y = middle_of(gap)
            move_to(x + attempt % 2, y)
            self.settle()
            if gap.get_attribute("data-aimed") == "true":
                return
        raise AssertionError("the block in hand never aimed at the gap")

    def drag(self, source, gap):
        self.carry(source, gap)
        self.page.mouse.up()
        self.settle()

    def drag_by_touch(self, source, gap):
        touch = self.page.context.new_cdp_session(self.page)

        def send(kind, *points):
            touches = [{"x": x, "y": y} for x, y in points]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

        source.scroll_into_view_if_needed()
        x, y = middle_of(source)
        send("touchStart", (x, y))
        for lifted in (20, 40):
            send("touchMove", (x, y - lifted))
        expect(self.page.locator(".block-in-hand .block-ghost")).to_be_visible()
        self.aim(gap, lambda x, y: send("touchMove", (x, y)))
        send("touchEnd")
        self.settle()

    def pick_up(self):
        """Lifts the block that has the focus."""
        self.page.keyboard.press("Space")
        expect(self.said).to_contain_text("is picked up")
        self.settle()

    def settle(self):
        """dnd-kit hears keys only a moment after a lift, and swallows clicks 50 ms after a drop."""
        self.page.evaluate("new Promise((done) => setTimeout(done, 60))")

    def field(self, label):
        return self.fields.get_by_label(label, exact=True).and_(self.page.locator("input, select"))

    def tap(self, *names):
        """Buttons among the fields, one after another: a detail, a term, a piece, Done."""
        for name in names:
            self.fields.get_by_role("button", name=name, exact=True).click()

    def blank(self, label):
        return self.fields.get_by_role("group", name=label, exact=True)

    def open(self, label):
        """Goes inside a blank."""
        self.blank(label).locator("[data-opens]").click()

    def tab(self, title):
        self.dialog.get_by_role("tab", name=title).click()
        return self.dialog.get_by_role("tabpanel")

    def modifier(self):
        """What the JSON preview shows."""
        return json.loads(self.tab("JSON").inner_text())

    def outline(self):
        """The labels of the tree's blocks, each indented by its depth."""
        return self.canvas.locator(".block").evaluate_all(
            """(blocks) => blocks.map((block) => {
              const around = blocks.filter((other) => other !== block && other.contains(block));
              return "  ".repeat(around.length) + block.ariaLabel;
            })"""
        )


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
