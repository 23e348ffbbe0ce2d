"""Links, and functions that play."""

from concurrent.futures import Future
from threading import Thread

from houserules.client import play_online


class EnoughError(Exception):
    pass


def invitation(server, client):
    return f"{server.url}/?room={client.code}"


def seat_link(server, client):
    return f"{invitation(server, client)}#seat={client.token}"


def in_order(moves):
    """A function that plays these moves. It keeps each game that it gets in `games`."""
    left = moves.split()

    def choose(game):
        choose.games.append(game)
        return left.pop(0)

    choose.games = []
    return choose


def seated(link, choose, **options):
    """`play_online` on a thread of its own."""
    outcome = Future()

    def run():
        try:
            outcome.set_result(play_online(link, choose, **options))
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=run, daemon=True).start()
    return outcome


def answered(client, move):
    """Plays a move, and waits for the reply."""
    client.until(lambda state: not state["room"]["waiting"])
    seq = client.move(move)["seq"]
    client.until(lambda state: state["seq"] > seq)
