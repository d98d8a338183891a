"""Shows slow work on a terminal, and stays silent anywhere else."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

_TICK_SECONDS = 0.5


@contextmanager
def working(label: str, total: int | None = None) -> Iterator[Callable[[int], object]]:
    """`label` names a message. Gives a function to call as each amount of `total` is done."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from tqdm import tqdm

    from oldmaid.messages import message

    layout = "{desc} {percentage:3.0f}% |{bar:20}| {elapsed}" if total else "{desc} {elapsed}"
    done = Event()
    with tqdm(
        desc=message(label), total=total, bar_format=layout, delay=1, leave=False, miniters=0
    ) as bar:

        def keep_time() -> None:
            while not done.wait(_TICK_SECONDS):
                bar.update(0)

        clock = Thread(target=keep_time, daemon=True)
        clock.start()
        try:
            yield bar.update
        finally:
            done.set()
            clock.join()
