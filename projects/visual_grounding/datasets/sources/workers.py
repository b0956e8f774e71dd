"""Worker processes for preparing data."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from threading import Thread

from ...errors import InputError


@contextmanager
def worker_pool(workers: int | None) -> Iterator[ProcessPoolExecutor]:
    # A forked worker need not import the plugin again, nor the caller's script.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else None)
    pool = ProcessPoolExecutor(workers, context, initializer=_exit_with_parent)
    try:
        yield pool
    except BrokenExecutor as error:
        raise InputError(
            "a worker was killed, perhaps for lack of memory. "
            "Run the command again with fewer --workers"
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _exit_with_parent() -> None:
    """Ignore Ctrl-C, and exit if the parent is killed. A worker would otherwise wait forever."""
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
