"""EPD: a position's first fields, and then operations such as `bm Nf3; id "Test 1";`."""

import re
from typing import Final

# An operation begins at a semicolon, as in lists of perft counts, or with a name after four fields.
_LINE: Final = re.compile(
    r"""(?P<fields>[^\s;]++(?:\s++[^\s;]++){3}(?:\s++[\d+]++)*+)\s*+
    (?P<operations>;.*|[A-Za-z]\w*+(?:\s.*|;.*))""",
    re.VERBOSE | re.DOTALL,
)
_OPERATION: Final = re.compile(r'([A-Za-z]\w*+)\s*+((?:"[^"]*+"|[^;])*+)')


def split_epd(text: str) -> tuple[str, dict[str, str]]:
    """The position as a FEN, and each operation's operands. A FEN comes back as it is."""
    line = _LINE.fullmatch(text.strip())
    if line is None:
        return text, {}
    found = _OPERATION.findall(line["operations"])
    operations = {name: operands.strip().strip('"') for name, operands in found}
    fields = line["fields"].split()
    if not fields[-1].isdigit():
        fields += [operations.get("hmvc", "0"), operations.get("fmvn", "1")]
    return " ".join(fields), operations
