"""Lets a running `serve` carry a command out, since it has already started all that one needs.

Each side writes lines of JSON to a socket that only this account can reach. The asking side
imports next to nothing, or there would be nothing gained.
"""

import json
import os
import sys
from pathlib import Path

from compuerta.platform.settings import home

HANDED_OVER = ("ingest", "approve", "reject")


def address_file() -> Path:
    """Holds the socket's path, which may be only about 100 bytes long, unlike the home's."""
    return home() / "serve.address"


def circumstances() -> dict[str, str]:
    """What must be the same on both sides for the outcome to be."""
    settings = {k: v for k, v in os.environ.items() if k.startswith("COMPUERTA_")}
    installed = f"{__file__} {Path(__file__).stat().st_mtime_ns}"
    return settings | {"COMPUERTA_USER": "", "COMPUERTA_HOME": str(home()), "code": installed}


def hand_over(words: list[str]) -> int | None:
    """The command's exit status, or None if no `serve` takes it."""
    import socket  # other commands start sooner without it

    with socket.socket(socket.AF_UNIX) as server:
        try:
            address = Path(address_file().read_text())
            # After a crash the folder may be gone, and another account could make one like it.
            if address.parent.lstat().st_uid != os.geteuid():
                return None
            server.connect(str(address))
            request = {
                "words": words,
                "folder": str(Path.cwd()),
                "user": os.environ.get("COMPUERTA_USER"),
                "circumstances": circumstances(),
                "terminals": {"stdout": sys.stdout.isatty(), "stderr": sys.stderr.isatty()},
            }
            server.sendall(f"{json.dumps(request)}\n".encode())
        except OSError:
            return None
        with server.makefile("rb") as replies:
            for kind, value in map(json.loads, replies):
                if kind == "status":
                    return None if value is None else int(value)
                print(value, end="", file=getattr(sys, kind), flush=True)
    raise ConnectionError("`serve` stopped before it had finished. Run the command again.")
