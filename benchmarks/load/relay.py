"""The yardstick: the server's stack and store with no game. It stores a move and forwards it."""

import sys
from collections import defaultdict
from itertools import count

from fastapi import FastAPI, WebSocket
from pydantic_core import from_json

from houserules.server.encoding import json_text
from houserules.server.rooms.registry import new_code
from houserules.server.running import listen, run, url_of
from houserules.server.settings import Limits
from houserules.server.sockets.outbox import Outbox
from houserules.server.store.connecting import connect
from houserules.server.store.database import Database
from houserules.server.store.revisions import Revision, Revisions


def relay(database: str) -> FastAPI:
    app = FastAPI()
    revisions = Revisions(Database(connect(database)))
    rooms: defaultdict[str, list[Outbox]] = defaultdict(list)
    numbers: defaultdict[str, count[int]] = defaultdict(count)

    @app.websocket("/ws")
    async def converse(socket: WebSocket) -> None:
        await socket.accept()
        outbox = Outbox(socket, Limits().send_queue_bytes)
        code = (await socket.receive_json())["payload"].get("roomCode") or new_code()
        rooms[code].append(outbox)
        outbox.put(json_text({"v": 1, "type": "room.joined", "payload": {"roomCode": code}}))
        async for text in socket.iter_text():
            move, number = from_json(text)["payload"], next(numbers[code])
            await revisions.append(Revision(code, number, number, 0, None, text, None, ""))
            forwarded = json_text({"v": 1, "type": "game.delta", "payload": move})
            for member in rooms[code]:
                member.put(forwarded)

    return app


if __name__ == "__main__":
    application = relay(sys.argv[1])
    listener = listen("127.0.0.1", 0)
    print(url_of(listener), flush=True)
    run(application, listener, Limits())
