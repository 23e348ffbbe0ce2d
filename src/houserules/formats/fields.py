"""Reading the fields of a JSON object, with errors that name the field."""

from collections.abc import Mapping

from houserules.errors import HouserulesError, unknown


class Fields:
    """An object's fields. Keys match in any letter case, and an unknown one is an error."""

    def __init__(
        self, given: object, noun: str, keys: tuple[str, ...], error: type[HouserulesError]
    ) -> None:
        self._noun = noun
        self._error = error
        if not isinstance(given, Mapping):
            raise error(f"{noun} must be a JSON object, not {_shown(given)}")
        self._values: dict[str, object] = {}
        if "version" in keys:
            self._check_version(given.get("version"))
        for key, value in given.items():
            name = key if key in keys else self._spelling(str(key), keys)
            if name in self._values:
                raise error(f"{noun} has the key {name!r} twice")
            self._values[name] = value

    def get(self, key: str) -> object:
        return self._values.get(key)

    def text(self, key: str) -> str | None:
        value = self.get(key)
        if value is not None and not isinstance(value, str):
            raise self.fault(key, "text")
        return value

    def whole(self, key: str) -> int | None:
        value = self.get(key)
        if isinstance(value, str) and len(value) < 40 and value.isascii():
            value = int(value) if value.strip().removeprefix("-").isdigit() else value
        if isinstance(value, float) and value.is_integer():
            return int(value)
        if value is not None and (isinstance(value, bool) or not isinstance(value, int)):
            raise self.fault(key, "a whole number")
        return value

    def names(self, key: str) -> tuple[str, ...] | None:
        """A list of ids, in lower case, without repeats."""
        value = self.get(key)
        if value is None:
            return None
        if not isinstance(value, list | tuple) or not all(isinstance(v, str) for v in value):
            raise self.fault(key, "a list of names")
        return tuple(dict.fromkeys(name.strip().lower() for name in value))

    def fault(self, key: str, wanted: str) -> HouserulesError:
        return self._error(f"{key!r} in {self._noun} must be {wanted}, not {_shown(self.get(key))}")

    def _spelling(self, key: str, keys: tuple[str, ...]) -> str:
        for known in keys:
            if known.lower() == key.strip().lower():
                return known
        raise self._error(f"{self._noun} has an {unknown('key', key, keys)}")

    def _check_version(self, version: object) -> None:
        if version is not None and str(version).strip() not in ("1", "1.0"):
            raise self._error(
                f"{self._noun} has version {_shown(version)}, but this houserules reads version 1; "
                "upgrade houserules to open it"
            )


def _shown(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 60 else text[:60] + "…"
