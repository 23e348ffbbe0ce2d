from houserules.ext import Access, BlockContext, Candidate, ControlBlock, register


@register
class ForEach(ControlBlock):
    id = "for-each"
    label = "For each"
    help = "The blocks inside it speak of each of its target's pieces in turn."
    example = {
        "target": {"type": "pieces", "side": "you", "types": "pawn"},
        "children": [{"kind": "add-movement", "params": {"betza": "N"}}],
    }
    slots = ("children",)
    always_holds = True

    def holds(self, ctx: BlockContext) -> bool:
        return True

    def foresee(self, candidate: Candidate) -> bool:
        return True

    def describe(self, who: str) -> str:
        return ""

    def what_it_reads(self) -> Access:
        return Access()
