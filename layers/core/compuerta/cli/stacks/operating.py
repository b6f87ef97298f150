"""The stack's side: runs an operator's command against its own database and bucket."""

import io
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from compuerta.cli.database import stack_operator
from compuerta.cli.main import build_parser, exit_status
from compuerta.cli.stacks import map_paths
from compuerta.platform.store import ObjectStore


def operate(
    store: ObjectStore, words: list[str], prefix: str, folders: list[int], operator: str
) -> int:
    args = build_parser(words[0]).parse_args(words)
    stdout, stderr = io.StringIO(), io.StringIO()
    with tempfile.TemporaryDirectory() as scratch:
        typed: dict[Path, Path] = {}  # what the operator typed, by its stand-in here

        def receive(path: Path) -> Path:
            number = len(typed)
            stand_in = Path(scratch, str(number), path.name.strip(".") or "folder")
            (stand_in if number in folders else stand_in.parent).mkdir(parents=True)
            if (content := store.get(f"{prefix}/sent/{number}")) is not None:
                stand_in.write_bytes(content)
            typed[stand_in] = path
            return stand_in

        map_paths(args, receive)
        received = {path: path.stat().st_ino for path in typed if path.is_file()}
        previous = stack_operator.set(operator)
        try:
            with redirect_stdout(stdout), redirect_stderr(stderr):
                status = exit_status(lambda: args.run(args))
        finally:
            stack_operator.reset(previous)
        for number, stand_in in enumerate(typed):
            _send_back(store, f"{prefix}/written/{number}", stand_in, received)
    for name, stream in (("stdout", stdout), ("stderr", stderr)):
        text = stream.getvalue()
        for stand_in, path in typed.items():
            text = text.replace(str(stand_in), str(path))
        store.put(f"{prefix}/{name}", text.encode(errors="replace"), "text/plain")
    return status


def _send_back(store: ObjectStore, key: str, path: Path, received: dict[Path, int]) -> None:
    """Commands write a file by replacing it, so one that was only read keeps its inode."""
    written = (
        {f"{key}/{file.name}": file for file in path.iterdir()} if path.is_dir() else {key: path}
    )
    for file_key, file in written.items():
        if file.is_file() and file.stat().st_ino != received.get(file):
            with file.open("rb") as content:
                store.put(file_key, content)
