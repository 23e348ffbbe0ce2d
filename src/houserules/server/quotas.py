"""Rate limits, for one connection and for one address."""

import ipaddress
import math
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.requests import HTTPConnection

from houserules.errors import HouserulesError
from houserules.server.settings import Limits

_REMEMBERED_ADDRESSES = 50_000


class RateLimitedError(HouserulesError):
    code = "RATE_LIMITED"

    def __init__(self, what: str, seconds: float) -> None:
        self.retry_after = math.ceil(seconds)
        super().__init__(f"too many {what}; try again in {self.retry_after} s")


class Bucket:
    """Allows `count` uses at once, and as many again in every `seconds`."""

    def __init__(self, what: str, count: int, seconds: float) -> None:
        self._what = what
        self._capacity = count
        self._rate = count / seconds
        self._level = float(count)
        self._checked = time.monotonic()

    def spend(self, cost: float = 1) -> None:
        now = time.monotonic()
        self._level = min(self._capacity, self._level + (now - self._checked) * self._rate)
        self._checked = now
        cost = min(cost, self._capacity)
        if self._level < cost:
            raise RateLimitedError(self._what, (cost - self._level) / self._rate)
        self._level -= cost


class Quota:
    """A bucket for each address. The least recently seen are forgotten, to bound memory."""

    def __init__(self, what: str, count: int, seconds: float) -> None:
        self._shape = (f"{what} from your address", count, seconds)
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def spend(self, address: str, cost: float = 1) -> None:
        bucket = self._buckets.pop(address, None) or Bucket(*self._shape)
        self._buckets[address] = bucket
        if len(self._buckets) > _REMEMBERED_ADDRESSES:
            self._buckets.popitem(last=False)
        bucket.spend(cost)


class Quotas:
    def __init__(self, limits: Limits) -> None:
        self.requests = Quota("requests", limits.requests_per_minute, 60)
        self.rooms = Quota("new games", limits.rooms_per_hour, 3600)
        self.shares = Quota("share links", limits.shares_per_hour, 3600)
        self.events = Quota("club nights", limits.events_per_hour, 3600)
        self.publications = Quota("variants published", limits.publications_per_hour, 3600)
        self.hints = Quota("hints", limits.hints_per_minute, 60)
        self.lab_jobs = Quota("lab jobs", limits.lab_jobs_per_hour, 3600)
        self.reviews = Quota("moves reviewed", limits.reviewed_moves_per_hour, 3600)
        self._most_connections = limits.connections_per_address
        self._connections: Counter[str] = Counter()

    @contextmanager
    def connection(self, address: str) -> Iterator[None]:
        """Counts one open socket against its address."""
        if self._connections[address] >= self._most_connections:
            raise RateLimitedError("open connections from your address", 5)
        self._connections[address] += 1
        try:
            yield
        finally:
            self._connections[address] -= 1
            if not self._connections[address]:
                del self._connections[address]


def address_of(connection: HTTPConnection) -> str:
    """Whom to charge. An IPv6 subscriber holds a whole /64, which counts as one address."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
