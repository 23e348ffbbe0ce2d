"""What `/metrics` reports, beside the process figures that the Prometheus client adds."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

CONNECTIONS = Gauge("houserules_connections", "Open WebSockets.")
ROOMS = Gauge("houserules_rooms", "Rooms in memory.")
ROOMS_CREATED = Counter("houserules_rooms_created", "Rooms created.")
REQUEST_SECONDS = Histogram(
    "houserules_request_seconds", "Time to answer a message.", ["type"], buckets=_SECONDS
)
REFUSALS = Counter("houserules_refusals", "Messages and HTTP requests refused.", ["code"])
COMMIT_SECONDS = Histogram(
    "houserules_commit_seconds", "Time to commit one batch of changes.", buckets=_SECONDS
)
LOST_RACES = Counter("houserules_lost_races", "Changes that another server's came before.")
STALLED_READERS = Counter("houserules_stalled_readers", "Clients dropped for not reading.")
WORKER_JOBS = Counter("houserules_worker_jobs", "Jobs sent to worker processes.", ["pool"])
