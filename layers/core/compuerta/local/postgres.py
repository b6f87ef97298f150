"""The private PostgreSQL cluster: the first command to need it starts it, the last stops it."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from compuerta.errors import CompuertaError
from compuerta.local import postgres_programs as programs
from compuerta.platform.settings import home

_SOCKET_LINE = 4  # of postmaster.pid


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
    _run("initdb", draft, "--username=compuerta", "--auth=trust", "--encoding=UTF8", "--no-locale")
    draft.rename(data)


def _is_running(data: Path) -> bool:
    return (data / "postmaster.pid").exists() and not programs.run(
        "pg_ctl", data, "status"
    ).returncode


def _start(data: Path) -> None:
    # Not in the home: a socket's path is limited to about 100 bytes.
    socket_folder = Path(tempfile.mkdtemp(prefix="compuerta-", dir="/tmp"))
    programs.hand_to_server(socket_folder)
    (data / "server.log").unlink(missing_ok=True)
    options = f"-c listen_addresses='' -c jit=off -k {socket_folder}"
    try:
        _run("pg_ctl", data, "start", "--wait", "--log={data}/server.log", f"--options={options}")
    except CompuertaError as error:
        shutil.rmtree(socket_folder)
        raise CompuertaError(f"{error} See {data / 'server.log'}.") from None


def _stop(data: Path) -> None:
    if _is_running(data):
        socket_folder = _socket_folder(data)
        _run("pg_ctl", data, "stop", "--wait", "--mode=fast")
        shutil.rmtree(socket_folder, ignore_errors=True)


def _socket_folder(data: Path) -> Path:
    return Path((data / "postmaster.pid").read_text().splitlines()[_SOCKET_LINE])


def _run(program: str, data: Path, *arguments: str) -> None:
    finished = programs.run(program, data, *arguments)
    if finished.returncode:
        raise CompuertaError(f"PostgreSQL's {program} failed: {finished.stderr.strip()}")
