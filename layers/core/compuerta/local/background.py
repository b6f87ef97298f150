"""What a laptop does by itself while it serves: the schedules, and the drop folder."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from compuerta.local.drop_folder import DropFolder
from compuerta.local.schedules import Schedules
from compuerta.local.stack import Stack
from compuerta.platform.handlers import logger

_PAUSE_SECONDS = 0.15


@contextmanager
def background_work(stack: Stack, drop_folder: Path) -> Iterator[None]:
    """Enter it inside the stack's own block: its threads must end before the stack does."""
    stopping = threading.Event()
    chores: dict[str, Callable[[], object]] = {
        "A schedule": Schedules(stack).fire_due,
        "The drop folder": DropFolder(stack, drop_folder).take_next,
    }
    threads = [
        threading.Thread(target=_repeat, args=[name, chore, stopping], name=name)
        for name, chore in chores.items()
    ]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stopping.set()
        for thread in threads:
            thread.join()


def _repeat(name: str, chore: Callable[[], object], stopping: threading.Event) -> None:
    """A chore that says it did something is given its next turn at once."""
    while not stopping.is_set():
        try:
            if chore():
                continue
        except Exception as error:
            logger.exception("background work failed", extra={"chore": name})
            print(f"compuerta: {name} failed, and will be tried again: {error!r}", file=sys.stderr)
        stopping.wait(_PAUSE_SECONDS)
