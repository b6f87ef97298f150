"""The private PostgreSQL cluster: the first command to need it starts it, the last stops it."""

import fcntl
import os
import shutil
import signal
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from compuerta.errors import CompuertaError
from compuerta.local import postgres_programs as programs
from compuerta.platform.settings import home

_SOCKET_LINE, _STATUS_LINE = 4, 7  # of postmaster.pid
_GLANCE_SECONDS = 0.003


@contextmanager
def database_url() -> Iterator[str]:
    """The database that local commands use, running for as long as the block does."""
    if existing := os.environ.get("COMPUERTA_DATABASE_URL"):
        yield existing
    else:
        with private_cluster(home() / "postgres") as url:
            yield url


@contextmanager
def private_cluster(folder: Path) -> Iterator[str]:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    data = folder / "data"
    # Each user holds a shared lock, which the kernel drops even if the process is killed.
    with (folder / "users.lock").open("w") as users:
        try:
            with _one_at_a_time(folder):
                fcntl.flock(users, fcntl.LOCK_SH)
                if not data.exists():
                    _create(data)
                if not _is_running(data):
                    _start(data)
                socket_folder = _socket_folder(data)
            yield f"host={socket_folder} port=5432 user=compuerta dbname=postgres"
        finally:
            with _one_at_a_time(folder):
                with suppress(BlockingIOError):
                    fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    _stop(data)
                fcntl.flock(users, fcntl.LOCK_UN)


@contextmanager
def _one_at_a_time(folder: Path) -> Iterator[None]:
    with (folder / "control.lock").open("w") as control:
        fcntl.flock(control, fcntl.LOCK_EX)
        yield


def _create(data: Path) -> None:
    draft = data.with_name("unfinished")  # an interrupted initdb must not look like a cluster
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(mode=0o700)
    programs.hand_to_server(draft)
    # Trust is safe: there is no TCP port, and only the owner can enter the socket's folder.
    options = ("--username=compuerta", "--auth=trust", "--encoding=UTF8", "--no-locale")
    status, said = programs.run("initdb", draft, *options)
    if status:
        raise CompuertaError(f"PostgreSQL's initdb failed: {_last_words(said)}")
    draft.rename(data)


def _is_running(data: Path) -> bool:
    return (data / "postmaster.pid").exists() and programs.run("pg_ctl", data, "status")[0] == 0


def _start(data: Path) -> None:
    """Not by pg_ctl, which looks only ten times a second whether the server has started."""
    # Not in the home: a socket's path is limited to about 100 bytes.
    socket_folder = Path(tempfile.mkdtemp(prefix="compuerta-", dir="/tmp"))
    programs.hand_to_server(socket_folder)
    log = data / "server.log"
    with log.open("w") as output:
        options = ("-c", "listen_addresses=", "-c", "jit=off", "-k", str(socket_folder))
        server = programs.start("postgres", data, *options, output=output)
    threading.Thread(target=server.wait, daemon=True).start()  # a dead child would look alive
    while server.returncode is None:
        lines = _pid_file(data)
        if lines[:1] == [str(server.pid)] and lines[_STATUS_LINE:] == ["ready"]:
            return
        time.sleep(_GLANCE_SECONDS)
    shutil.rmtree(socket_folder)
    raise CompuertaError(f"PostgreSQL did not start: {_last_words(log.read_text())} See {log}.")


def _stop(data: Path) -> None:
    if _is_running(data):
        socket_folder, server = _socket_folder(data), int(_pid_file(data)[0])
        with suppress(ProcessLookupError):
            os.kill(server, signal.SIGINT)  # PostgreSQL's "fast" shutdown
            while _pid_file(data):
                os.kill(server, 0)
                time.sleep(_GLANCE_SECONDS)
        shutil.rmtree(socket_folder, ignore_errors=True)


def _pid_file(data: Path) -> list[str]:
    try:
        return [line.strip() for line in (data / "postmaster.pid").read_text().splitlines()]
    except FileNotFoundError:
        return []


def _socket_folder(data: Path) -> Path:
    return Path(_pid_file(data)[_SOCKET_LINE])


def _last_words(output: str) -> str:
    return " ".join(output.strip().splitlines()[-3:])
