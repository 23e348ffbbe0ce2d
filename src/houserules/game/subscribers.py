"""Those who listen for a game's effects."""

from collections.abc import Callable, Iterable

from houserules.engine.values import Effect

Handler = Callable[[Effect], object]

MANY = 20


class Subscribers:
    def __init__(self) -> None:
        self._handlers: dict[object, Handler] = {}

    def add(self, handler: Handler) -> Callable[[], None]:
        """Returns the function that removes it again."""
        ticket = object()
        self._handlers[ticket] = handler
        if len(self._handlers) == MANY + 1:
            _warn(f"a game has over {MANY} effect subscribers; is one leaking?")

        def unsubscribe() -> None:
            self._handlers.pop(ticket, None)

        return unsubscribe

    def publish(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            for handler in list(self._handlers.values()):
                try:
                    handler(effect)
                except Exception as error:  # The move stands, and the others must hear of it.
                    _warn(f"the effect subscriber {handler!r} raised", error)


def _warn(message: str, error: Exception | None = None) -> None:
    import logging  # Slow to import, and seldom needed.

    logging.getLogger("houserules").warning(message, exc_info=error)
