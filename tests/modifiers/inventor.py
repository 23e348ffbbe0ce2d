"""Random valid profiles, drawn from the catalogue's schemas alone, as an editor would fill them."""

from contextlib import suppress

from houserules.errors import ProfileError
from houserules.modifiers import catalogue
from houserules.modifiers.tree import read_tree
from tests.house.inventor import RuleInventor

TYPES = ("pawn", "pawn", "knight", "bishop", "rook", "queen", "king")
COUNTERS = ("Charge", "Count")
BETZA = ("N", "K", "R", "mB", "cF", "fD", "gQ", "mRcpR", "NN", "nN")
NUMBERS = (-6, -2, -1, -0.5, 0, 0.25, 0.5, 1, 1, 1, 2, 3)


class Inventor:
    def __init__(self, rng, files=8, ranks=8):
        self.rng = rng
        self.squares = [f"{f}{r + 1}" for f in "abcdefghijkl"[:files] for r in range(ranks)]
        self.terms = RuleInventor(rng, files, ranks)
        self.blocks = catalogue.blocks()
        self.kinds = catalogue.modifier_kinds()
        self.targets = list(catalogue.block_language()["targets"].values())

    def profile(self, modifiers):
        rng = self.rng
        entries = [
            {"kind": kind["id"], "value": self.value(kind["schema"])}
            for kind in rng.choices(self.kinds, k=rng.randint(0, 5))
        ]
        entries += [{"kind": "custom", "value": m["id"]} for m in modifiers * 3]
        profile = {"name": "Random", "perType": [], "perInstance": [], "customModifiers": modifiers}
        for entry in entries:
            if rng.random() < 0.7:
                color = rng.choice(("both", "both", "white", "black"))
                profile["perType"].append({**entry, "pieceType": rng.choice(TYPES), "color": color})
            else:
                profile["perInstance"].append({**entry, "square": rng.choice(self.squares)})
        return profile

    def modifier(self, name):
        blocks = [self._valid_block() for _ in range(self.rng.randint(1, 3))]
        return {"id": name, "name": name, "primitives": blocks}

    def _valid_block(self):
        """No schema says which terms a place allows, or which params go together."""
        while True:
            block = self._block(1, None, False)
            with suppress(ProfileError):
                read_tree([block], ())
                return block

    def _blocks(self, depth, trigger, *, gated):
        """At most 3 + 9 + 27 in all."""
        return [self._block(depth, trigger, gated) for _ in range(self.rng.randint(1, 3))]

    def _block(self, depth, trigger, gated):
        rng = self.rng
        allowed = [
            block
            for block in self.blocks
            if (depth < 3 or not block["slots"])
            and (trigger or (block["topLevel"] and not (gated and block["category"] == "instant")))
        ]
        weights = {"control": 4, "trigger": 0.3 if trigger else 1.5, "instant": 2, "standing": 1}
        (block,) = rng.choices(
            allowed, [0.05 if not b["takesTarget"] else weights[b["category"]] for b in allowed]
        )
        roles = trigger["roles"] if trigger else []
        context = {**block["params"], "trigger": bool(trigger), "roles": roles}
        node = {"kind": block["id"], "params": self.value(block["params"], context)}
        if block["takesTarget"] and rng.random() < 0.45:
            target = rng.choice([*self.targets, self.targets[-1], *roles * 2])
            node["target"] = target if isinstance(target, str) else self.value(target)
        inner = block if block["category"] == "trigger" else trigger
        for slot in block["slots"]:
            node[slot] = self._blocks(depth + 1, inner, gated=True)
        return node

    def value(self, schema, context=None, depth=0):
        rng, context = self.rng, context or {}

        def fits(part):
            is_in_place = context.get("trigger") or not part.get("x-in-trigger")
            return is_in_place and not part.get("x-in-rule")

        if schema.get("format") == "term":
            has = frozenset({"self", "each", *context.get("roles", ())})
            return self.terms.term(schema["x-sort"], has, depth=1)
        if "$ref" in schema:
            schema = context["$defs"][schema["$ref"].rpartition("/")[2]]
        if "oneOf" in schema:
            branches = [
                b for b in schema["oneOf"] if fits(b) and (depth < 4 or "$ref" not in str(b))
            ]
            return self.value(rng.choice(branches), context, depth)
        if schema.get("format") == "role":
            return rng.choice(["self", *context["roles"]])
        if "const" in schema or "enum" in schema:
            return rng.choice(schema.get("enum") or [schema["const"]])
        match schema["type"]:
            case "object":
                return {
                    name: self.value(part, context, depth + 1)
                    for name, part in schema["properties"].items()
                    if name in schema.get("required", ()) or (fits(part) and rng.random() < 0.6)
                }
            case "array":
                most = 2 if "$ref" in schema["items"] else 6
                return [
                    self.value(schema["items"], context, depth + 1)
                    for _ in range(rng.randint(1, most))
                ]
            case "boolean":
                return rng.random() < 0.5
            case "integer" | "number":
                low, high = schema["minimum"], schema["maximum"]
                numbers = range(-7, 8) if schema["type"] == "integer" and high < 100 else NUMBERS
                whole = schema["type"] == "integer"
                return rng.choice(
                    [n for n in numbers if low <= n <= high and (n == int(n) or not whole)]
                )
        return rng.choice(self._words(schema, context))

    def _words(self, schema, context):
        further = [
            word for word in schema.get("x-also", ()) if word != "defender" or context["roles"]
        ]
        match schema["format"]:
            case "square":
                return self.squares + further * 30
            case "piece-type":
                return [name for name in TYPES if name not in schema.get("x-except", ())] + further
            case "attribute":
                return [*schema["examples"], *schema["examples"][:1], *COUNTERS]
            case "betza":
                return BETZA
        raise AssertionError(f"no control for {schema}")
