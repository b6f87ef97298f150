"""Finds PostgreSQL's programs and runs them on a data folder, as a user that they accept."""

import os
import pwd
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TextIO

from compuerta.errors import CompuertaError

OLDEST_VERSION = 15
_SYSTEM_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)


def _candidates() -> Iterator[Path]:
    if chosen := os.environ.get("COMPUERTA_POSTGRES_BIN"):
        yield Path(chosen)
        return
    for pattern in _SYSTEM_FOLDERS:
        yield from sorted(Path("/").glob(pattern), reverse=True)
    if on_path := shutil.which("initdb"):
        yield Path(on_path).resolve().parent
    yield Path(sys.prefix, "postgresql", "bin")  # where `make` puts conda-forge's build


@cache
def _major_version(folder: Path) -> int:
    if not (folder / "postgres").exists():
        return 0
    banner = subprocess.run([folder / "pg_ctl", "--version"], capture_output=True, text=True).stdout
    return int(found[0]) if (found := re.search(r"\d+", banner)) else 0


def programs_folder(version: int | None = None) -> Path:
    """A data folder opens only with the major version that made it."""
    for folder in _candidates():
        found = _major_version(folder)
        if found == version or (version is None and found >= OLDEST_VERSION):
            return folder
    wanted = version or f"{OLDEST_VERSION} or later"
    raise CompuertaError(
        f"PostgreSQL {wanted} is not installed. Install it (`apt install postgresql`, "
        "`brew install postgresql@17` or `conda install -c conda-forge postgresql`), name its "
        "programs' folder in COMPUERTA_POSTGRES_BIN, or set COMPUERTA_DATABASE_URL."
    )


def hand_to_server(folder: Path) -> None:
    """PostgreSQL refuses to run as root, so root gives its folders to an unprivileged user."""
    if os.geteuid() == 0:
        try:
            user = pwd.getpwnam("postgres")
        except KeyError:
            user = pwd.getpwnam("nobody")
        os.chown(folder, user.pw_uid, user.pw_gid)


def run(program: str, data: Path, *arguments: str) -> tuple[int, str]:
    """Its exit status, and what it said."""
    with start(program, data, *arguments) as process:
        said = process.communicate()[0]
    return process.returncode, said


def start(
    program: str, data: Path, *arguments: str, output: int | TextIO = subprocess.PIPE
) -> subprocess.Popen[str]:
    marker = data / "PG_VERSION"
    executable = programs_folder(int(marker.read_text()) if marker.exists() else None) / program
    as_root, owner = os.geteuid() == 0, data.stat()
    descriptor = os.open(data, os.O_RDONLY)
    # The server's user may be barred from the folders above its own, such as /root. It gets there
    # through an inherited descriptor, so no permission has to be loosened.
    location = f"/proc/self/fd/{descriptor}/." if as_root else str(data)
    try:
        return subprocess.Popen(
            [executable, *arguments],
            env={"PGDATA": location, "PATH": os.defpath, "LC_ALL": "C"},
            cwd="/",
            user=owner.st_uid if as_root else None,
            group=owner.st_gid if as_root else None,
            extra_groups=[] if as_root else None,
            pass_fds=[descriptor],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,  # Ctrl-C is for us; we stop the server in good order
        )
    finally:
        os.close(descriptor)


if __name__ == "__main__":  # `make` asks whether there is anything to install
    try:
        print(programs_folder())
    except CompuertaError:
        sys.exit(1)
