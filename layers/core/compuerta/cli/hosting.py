"""`serve`'s side of a handover: runs other processes' commands against its own stack."""

import io
import json
import shutil
import socket
import socketserver
import sys
import tempfile
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any, TextIO, cast

from compuerta.cli.actor import guest
from compuerta.cli.handover import HANDED_OVER, address_file
from compuerta.cli.main import build_parser, exit_status
from compuerta.cli.pipeline import BetterAloneError, host_stack
from compuerta.cli.stacks import map_paths
from compuerta.local.stack import Stack
from compuerta.platform.files import replacing

_guest_streams: ContextVar[dict[str, io.TextIOBase]] = ContextVar("guest_streams")


@contextmanager
def hosting(stack: Stack, circumstances: dict[str, str]) -> Iterator[None]:
    """Enter it inside the stack's own block: no command may outlast the mock of AWS."""
    address = Path(tempfile.mkdtemp(prefix="compuerta-", dir="/tmp"), "serve")
    try:
        with (
            redirect_stdout(cast("TextIO", _Routed("stdout"))),
            redirect_stderr(cast("TextIO", _Routed("stderr"))),
            _Host(address, stack, circumstances) as host,
        ):
            threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
            try:
                with replacing(address_file()) as file:
                    file.write(bytes(address))
                yield
            finally:
                address_file().unlink(missing_ok=True)
                host.shutdown()
                host.dismiss_guests()
    finally:
        shutil.rmtree(address.parent)


class _Host(socketserver.ThreadingUnixStreamServer):
    def __init__(self, address: Path, stack: Stack, circumstances: dict[str, str]) -> None:
        super().__init__(str(address), _Visit)
        self.stack, self.circumstances = stack, circumstances
        self.guests: set[socket.socket] = set()

    def dismiss_guests(self) -> None:
        """Each command then stops when it next prints, as it does if its caller has gone."""
        for connection in list(self.guests):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Visit(socketserver.StreamRequestHandler):
    server: _Host

    def handle(self) -> None:
        self.server.guests.add(self.connection)
        try:
            with suppress(OSError, json.JSONDecodeError):
                self.send("status", self._run(json.loads(self.rfile.readline())))
        finally:
            self.server.guests.discard(self.connection)

    def send(self, kind: str, value: object) -> None:
        self.wfile.write(f"{json.dumps([kind, value])}\n".encode())

    def _run(self, request: dict[str, Any]) -> int | None:
        """None if the caller had better do it. The context is this thread's, and ends with it."""
        words, folder = request["words"], Path(request["folder"])
        if request["circumstances"] != self.server.circumstances or words[0] not in HANDED_OVER:
            return None
        terminals = request["terminals"].items()
        _guest_streams.set({name: _Relay(self, name, is_one) for name, is_one in terminals})
        host_stack.set(self.server.stack)
        guest.set(request["user"] or "")
        try:
            args = build_parser(words[0]).parse_args(words)
            map_paths(args, lambda path: _as_seen_from(folder, path))
            return exit_status(lambda: args.run(args))
        except BetterAloneError:
            return None
        except SystemExit as stop:  # argparse has said why
            return int(stop.code or 0)
        except Exception:
            traceback.print_exc()
            return 1


def _as_seen_from(folder: Path, path: Path) -> Path:
    whole = folder / path
    if whole.parts[1:2] in (("dev",), ("proc",)) or not whole.exists():
        raise BetterAloneError  # such as /dev/stdin, which only the caller can read
    return whole


class _Relay(io.TextIOBase):
    def __init__(self, visit: _Visit, name: str, is_terminal: bool) -> None:
        self._visit, self._name, self._is_terminal = visit, name, is_terminal

    def write(self, text: str) -> int:
        self._visit.send(self._name, text)
        return len(text)

    def isatty(self) -> bool:
        return self._is_terminal


class _Routed:
    """Stands in for a standard stream, so that each command's output goes to its own caller."""

    def __init__(self, name: str) -> None:
        self._name, self._own = name, getattr(sys, name)

    def __getattr__(self, attribute: str) -> Any:
        return getattr(_guest_streams.get({}).get(self._name, self._own), attribute)
