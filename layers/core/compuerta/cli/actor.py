"""Who a command's decision is recorded for."""

import getpass
import os
from contextvars import ContextVar

from compuerta.cli.database import stack_operator

# The caller's COMPUERTA_USER, while `serve` runs a command for another process.
guest: ContextVar[str] = ContextVar("guest")


def actor() -> str:
    chosen = guest.get(os.environ.get("COMPUERTA_USER"))
    try:
        return stack_operator.get() or chosen or getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return f"uid {os.getuid()}"
