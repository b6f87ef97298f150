"""Who a command's decision is recorded for."""

import getpass
import os

from compuerta.cli.database import stack_operator


def actor() -> str:
    try:
        return stack_operator.get() or os.environ.get("COMPUERTA_USER") or getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return f"uid {os.getuid()}"
