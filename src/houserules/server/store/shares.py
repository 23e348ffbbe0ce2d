"""Documents behind share links. The id is a digest, so sharing one twice stores it once."""

import hashlib
import re

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json
from sqlalchemy import select

from houserules.errors import HouserulesError
from houserules.server.protocol.http import Share
from houserules.server.store.database import Database
from houserules.server.store.schema import shares

_ID = re.compile("[0-9a-f]{24}")
_SHARE = TypeAdapter(Share)


class Shares:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, share: Share) -> str:
        content = to_json({"version": 1, "share": share})
        identifier = hashlib.sha256(content).hexdigest()[:24]
        insert = self._database.insert_new(shares).values(id=identifier, content=content.decode())
        await self._database.write(lambda connection: connection.execute(insert).close())
        return identifier

    async def get(self, identifier: str) -> Share:
        if _ID.fullmatch(identifier):
            query = select(shares.c.content).where(shares.c.id == identifier)
            if content := await self._database.read(lambda connection: connection.scalar(query)):
                return _SHARE.validate_python(from_json(content)["share"])
        raise HouserulesError(
            "this server has nothing under that link; check that it was copied whole",
            code="SHARE_NOT_FOUND",
        )
