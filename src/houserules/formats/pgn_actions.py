"""How PGN carries an action that is no move, and that its result does not tell: in a comment."""

import json
import re
from base64 import b64decode, urlsafe_b64encode
from collections.abc import Mapping

from houserules.errors import HouserulesError
from houserules.reading.jsonish import parse_json
from houserules.reading.limits import file_error

COMMAND = "[%houserules"

_EMBEDDED = re.compile(re.escape(COMMAND) + r"([^\]]*+)\]?")
_ROLL = re.compile(r"\s*roll\s+(\w+)\s*")


def write_roll(roll: str) -> str:
    """It goes before the move that it was rolled for."""
    return f"{{{COMMAND} roll {roll}]}}"


def write_comment(action: Mapping[str, object]) -> str:
    """A few words for people, and the action itself in base64url: a comment cannot hold `}`."""
    code = urlsafe_b64encode(json.dumps(action, separators=(",", ":")).encode()).decode()
    return f"{{{_caption(action)} {COMMAND} {code}]}}"


def read_comment(comment: str) -> list[dict[str, object]]:
    """The actions in a comment. Most comments have none."""
    actions: list[dict[str, object]] = []
    for code in _EMBEDDED.findall(comment):
        if roll := _ROLL.fullmatch(code):
            actions.append({"type": "roll", "roll": roll[1]})
            continue
        try:
            action = parse_json(b64decode("".join(code.split()), b"-_", validate=True))
        except ValueError as error:
            raise file_error(f"the {COMMAND}] comment is damaged") from error
        if not isinstance(action, dict):
            raise file_error(f"the {COMMAND}] comment holds no action")
        actions.append(action)
    return actions


def without_actions(comment: str) -> str:
    """What a person wrote in it: another program may have joined their comment to one of ours."""
    if COMMAND not in comment:
        return comment
    parts, start = [], 0
    for command in _EMBEDDED.finditer(comment):
        parts.append(_without_caption(comment[start : command.start()], command[0]))
        start = command.end()
    return " ".join(filter(None, map(str.strip, [*parts, comment[start:]])))


def _without_caption(text: str, command: str) -> str:
    """That program may have broken the caption's line too."""
    try:
        (action,) = read_comment(command)
        words = _caption(action).split()
    except (HouserulesError, LookupError, RecursionError):
        return text  # We wrote no such action, and so no caption.
    parts = text.rsplit(maxsplit=len(words))
    return "".join(parts[: -len(words)]) if words and parts[-len(words) :] == words else text


def _caption(action: Mapping[str, object]) -> str:
    return re.sub(r"[^\w ,.:'-]", " ", _in_words(action))[:200]


def _in_words(action: Mapping[str, object]) -> str:
    kind = str(action["type"])
    if kind not in action:
        return kind.replace("-", " ").capitalize() + "."
    value, when = action[kind], "now" if action.get("immediate") else "after this turn"
    if kind == "several" and isinstance(value, dict):
        return " ".join(_in_words({**action, "type": part, **value}) for part in value)
    parts = value if isinstance(value, list) else [value]
    names = [str(part.get("name") or part.get("id")) for part in parts if isinstance(part, dict)]
    label = "House rules" if kind == "rules" else kind.capitalize()
    return f"{label} {when}: {', '.join(name.rstrip('.') for name in names) or 'none'}."
