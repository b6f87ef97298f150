import argparse
from dataclasses import asdict
from pathlib import Path

from compuerta.cli.commands.persons.printing import answer, counted
from compuerta.cli.database import open_database, open_store
from compuerta.errors import UsageError
from compuerta.persons import cycle
from compuerta.persons.feeds.checking import check_endpoint
from compuerta.persons.feeds.sources import SOURCES_KEY, check_base_url, read_sources


def sync(args: argparse.Namespace) -> int:
    sources = read_sources(_content(args.sources), str(args.sources))
    with open_database("persons") as connection:
        summary = cycle.sync(connection, open_store("persons"), sources, args.full)
    lines = [
        f"{run['source_id']}: {run['state']}. {counted(run['counts'])}. {run['error'] or ''}"
        for run in summary["sources"]
    ]
    changes = {name: summary[name] for name in ("created", "updated", "merged", "notes_added")}
    lines.append(f"{counted(changes)}. {summary['review_queue']} questions await review.")
    answer(args, summary, lines)
    # As the contract says, a failed fetch is for the next cycle to retry, and no fault of this one.
    return int(any(run["state"] == "failed" for run in summary["sources"]))


def install(args: argparse.Namespace) -> int:
    content = _content(args.file)
    sources = read_sources(content, str(args.file))
    open_store("persons").put(SOURCES_KEY, content)
    answer(args, [asdict(s) for s in sources], (f"{s.id}: {s.base_url}/pfif" for s in sources))
    return 0


def check(args: argparse.Namespace) -> int:
    problems = check_endpoint(check_base_url(args.base_url).removesuffix("/pfif"))
    answer(args, {"problems": problems}, problems or ["The endpoint keeps the contract."])
    return int(bool(problems))


def _content(path: Path) -> bytes:
    if not path.is_file():
        raise UsageError(f"There is no file {path}. It lists the sources: see docs/persons.md.")
    return path.read_bytes()
