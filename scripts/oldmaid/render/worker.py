"""A process that makes PDFs. Pickled jobs come in on one pipe, and their outcomes leave on another.

In a process of its own, WeasyPrint can have its own environment, and can crash, harmlessly.
"""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from queue import SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread
from typing import IO, cast

from oldmaid.engine.faults import BadInput, Fault
from oldmaid.render import jobs, system
from oldmaid.render.pdf import CannotPrint

Outcome = dict[jobs.Pdf, bytes] | BadInput


class Worker:
    """The parent's side. Unlike multiprocessing, it never runs the parent's main script again."""

    def __init__(self) -> None:
        self._scratch = TemporaryDirectory(prefix="oldmaid-", ignore_cleanup_errors=True)
        environment = {
            "SOURCE_DATE_EPOCH": "0",  # Or embedded fonts carry the time.
            **os.environ,
            **system.library_paths(os.environ),
            "PYTHONPATH": os.pathsep.join(sys.path),
            "TMPDIR": self._scratch.name,  # A process that is killed cannot tidy up.
        }
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment,
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)

    @property
    def ended(self) -> bool:
        return self._process.poll() is not None

    def run(self, job: jobs.Job) -> Outcome:
        try:
            _send(job, self._requests)
            return cast(Outcome, pickle.load(self._replies))
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            self._process.kill()
            return CannotPrint(Fault("worker-ended", {"status": self._process.wait()}))

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in (self._requests, self._replies):
            with suppress(OSError):
                pipe.close()
        self._scratch.cleanup()


def _send(message: object, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _taken_over(descriptor: int, mode: str) -> IO[bytes]:
    """Keeps a standard stream for ourselves, so that nothing a library prints gets into it."""
    pipe = os.fdopen(os.dup(descriptor), mode)
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return pipe


def _listen(requests: IO[bytes], inbox: SimpleQueue[jobs.Job]) -> None:
    """The pipe closes when the parent ends, however it ends. So does the worker, even mid-job."""
    try:
        while True:
            inbox.put(pickle.load(requests))
    finally:
        os._exit(0)


def _outcome(job: jobs.Job) -> Outcome:
    try:
        return jobs.run(job)
    except BadInput as error:
        return error
    except Exception as error:  # A broken or mismatched library can raise anything.
        return CannotPrint(Fault("pdf-failed", {"cause": f"{type(error).__name__}: {error}"}))


def _work() -> None:
    requests, replies = _taken_over(0, "rb"), _taken_over(1, "wb")
    inbox: SimpleQueue[jobs.Job] = SimpleQueue()
    Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    while True:
        _send(_outcome(inbox.get()), replies)


if __name__ == "__main__":
    _work()
