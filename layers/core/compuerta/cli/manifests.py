"""What the commands that work on manifests share: the root, the arguments and the summary."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from compuerta.cli.inputs import require_file
from compuerta.cli.output import as_json, printable, say
from compuerta.errors import UsageError
from compuerta.platform.files import replacing
from compuerta.results.drivers.batch.manifest import Entry, read_manifest, require_manifest_size
from compuerta.results.model.scopes import scope_name

_GOOD_STATES = ("discovered", "downloaded", "frozen", "validated", "loaded")


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return number


def add_root_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--root",
        metavar="DIR",
        type=Path,
        help="where a manifest's paths start (default: the repository you are in, else here)",
    )


def add_pause_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pause",
        metavar="SECONDS",
        type=float,
        default=0.25,
        help="between two requests to one host (default: %(default)s)",
    )


def add_label_arguments(parser: argparse.ArgumentParser, scope_is_required: bool = False) -> None:
    parser.add_argument("--competition-scope", "--scope", metavar="S", required=scope_is_required)
    parser.add_argument("--governing-body-code", metavar="CODE")
    parser.add_argument("--governing-body-name", metavar="NAME")
    parser.add_argument("--competition-id", metavar="ID", type=int)
    parser.add_argument("--default-source-id", metavar="ID", type=int)


def add_summary_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--summary-json", metavar="F", type=Path, help="write the summary here")
    parser.add_argument("--json", action="store_true", help="print the summary as JSON")


def labels(args: argparse.Namespace) -> Entry:
    return Entry(
        competition_id=args.competition_id,
        competition_scope=scope_name(args.competition_scope) if args.competition_scope else None,
        governing_body_code=args.governing_body_code,
        governing_body_name=args.governing_body_name,
        default_source_id=args.default_source_id,
    )


def project_root(chosen: Path | None) -> Path:
    if chosen and not chosen.is_dir():
        raise UsageError(f"--root {chosen} is not a folder.")
    here = Path.cwd()
    repositories = (folder for folder in (here, *here.parents) if (folder / ".git").exists())
    return chosen.resolve() if chosen else next(repositories, here)


def open_manifest(path: Path) -> list[Entry]:
    require_manifest_size(require_file(path).stat().st_size)
    return read_manifest(path.read_bytes())


def save(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


def show_progress(done: int, total: int, state: str, name: str) -> None:
    print(printable(f"{done:>{len(str(total))}}/{total} {state} {name}"), file=sys.stderr)


def conclude(args: argparse.Namespace, summary: dict[str, Any], lines: Iterable[str]) -> int:
    """Save and print a summary, and give the exit status. `lines` are for people."""
    if args.summary_json:
        save(args.summary_json, as_json(summary).encode())
    for line in [as_json(summary)] if args.json else lines:
        say(line)
    return int(summary["state"] not in _GOOD_STATES)
