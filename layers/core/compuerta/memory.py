"""Spares bulk work the garbage collector's scans."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """For work that builds millions of small objects and no cycles: scanning them is waste."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
