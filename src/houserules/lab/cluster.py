"""Spreading trials over a Dask cluster. Its scheduler hands a lost worker's trials to others."""

import logging
import pickle
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from operator import call
from typing import TYPE_CHECKING
from uuid import uuid4

from houserules.errors import HouserulesError
from houserules.lab.experiment import Trial
from houserules.lab.selfplay import play
from houserules.lab.workers import Keep

if TYPE_CHECKING:
    from distributed import Client

_CONNECT_SECONDS = 5


def _tasks(trials: Sequence[Trial]) -> dict[str, object]:
    """Dask's graph for `play(Trial(conditions, number))`, with our own objects in it as bytes.

    A scheduler reads that without this package. A worker that lacks it fails the task, where it
    would otherwise fail to read the message, and the run would wait for ever.
    """
    player = (pickle.loads, pickle.dumps(play))
    makers = {
        conditions: (pickle.loads, pickle.dumps(partial(Trial, conditions)))
        for conditions in {trial.conditions for trial in trials}
    }
    return {
        f"houserules-{uuid4().hex}": (call, player, (call, makers[trial.conditions], trial.number))
        for trial in trials
    }


class Cluster:
    def __init__(self, client: "Client", address: str) -> None:
        self._client = client
        self._address = address

    @property
    def has_workers(self) -> bool:
        return bool(self._client.nthreads())

    def run(self, trials: Sequence[Trial], keep: Keep) -> None:
        from distributed import KilledWorker, as_completed

        tasks = _tasks(trials)
        futures = dict(zip(self._client.get(tasks, list(tasks), sync=False), trials, strict=True))
        try:
            for future in as_completed(futures, loop=self._client.loop):
                keep(futures[future], future.result())
                del futures[future]
        except KeyboardInterrupt:
            finished = [future for future in futures if future.status == "finished"]
            for future, played in zip(finished, self._client.gather(finished), strict=True):
                keep(futures[future], played)
            raise
        except ImportError as error:
            raise HouserulesError(
                f"houserules cannot be loaded by {self._unfit_workers()}: {error}; "
                "install the same version on each"
            ) from None
        except KilledWorker:
            raise HouserulesError("the cluster's workers keep dying; see their logs") from None
        except CancelledError:
            raise HouserulesError(f"lost the Dask scheduler at {self._address}") from None

    def _unfit_workers(self) -> str:
        answers = self._client.run(pickle.loads, pickle.dumps(play), on_error="return")
        unfit = sorted(worker for worker, answer in answers.items() if answer is not play)
        if len(unfit) > 1:
            return f"{len(unfit)} workers, such as {unfit[0]}"
        return f"the worker at {unfit[0]}" if unfit else "a worker"


@contextmanager
def connect(address: str) -> Iterator[Cluster]:
    """Raises HouserulesError if Dask is missing or the scheduler does not answer."""
    try:
        from distributed import Client
    except ImportError:
        raise HouserulesError("a cluster needs Dask: pip install 'houserules[dask]'") from None
    if not address.strip():
        raise HouserulesError("give the scheduler's address, such as tcp://10.0.0.5:8786")
    # A failure reaches us as an exception, and the client would log its traceback as well.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise HouserulesError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        yield Cluster(client, address)
