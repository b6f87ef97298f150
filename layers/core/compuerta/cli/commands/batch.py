import argparse
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from pathlib import Path

from compuerta.cli import manifests
from compuerta.cli.actor import actor
from compuerta.cli.inputs import read_at_most
from compuerta.cli.results import open_results, say_outcome
from compuerta.errors import UsageError
from compuerta.platform.store import FolderStore
from compuerta.results.catalog.clubs.aliases import (
    MAX_BYTES,
    Alias,
    by_alias_key,
    final_names,
    read_aliases,
)
from compuerta.results.catalog.clubs.registry import add_aliases
from compuerta.results.drivers.batch.job import Job, Outcome, origin_of
from compuerta.results.drivers.batch.manifest import Entry, workbook_name
from compuerta.results.drivers.batch.manifest_runner import ManifestRunner
from compuerta.results.drivers.batch.running import load_job, validate_job
from compuerta.results.drivers.batch.summary import Summary, batch_summary, tally
from compuerta.results.formats.registry import file_name
from compuerta.results.model.scopes import DEFAULT_SCOPE, scope_name
from compuerta.results.model.states import NEEDS_ATTENTION


def add_arguments(parser: argparse.ArgumentParser) -> None:
    work = parser.add_mutually_exclusive_group(required=True)
    work.add_argument("--pdf", metavar="P", type=Path, help="a file, to parse into --out-dir")
    work.add_argument("--input-dir", metavar="D", type=Path, help="a folder of parse output")
    work.add_argument("--manifest", metavar="M", type=Path, help="many of either, one a line")
    parser.add_argument("--out-dir", metavar="D", type=Path)
    parser.add_argument("--source-url", "--competition-source-url", metavar="URL")
    parser.add_argument("--load", action="store_true", help="approve and load what passes")
    parser.add_argument("--required-competition-scope", metavar="S", default=DEFAULT_SCOPE)
    parser.add_argument(
        "--allow-competition-source-revision",
        action="store_true",
        help="let another file for a loaded meet replace it",
    )
    add_validation_arguments(parser)
    manifests.add_label_arguments(parser)
    manifests.add_root_argument(parser)
    manifests.add_summary_arguments(parser)


def add_validation_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--club-aliases", "--club-alias-csv", metavar="CSV", type=Path, help="a club_alias.csv"
    )
    parser.add_argument(
        "--debug-threshold",
        metavar="RATIO",
        type=_ratio,
        help="unread lines allowed for each result, in place of the scope's max_unread_ratio",
    )
    parser.add_argument(
        "--excel-name", metavar="NAME", type=workbook_name, help="write a review workbook too"
    )
    parser.add_argument(
        "--workers", metavar="N", type=manifests.positive, help="default: one for each core"
    )


def _ratio(text: str) -> float:
    if not 0 <= (ratio := float(text.replace(",", "."))) <= 1:
        raise argparse.ArgumentTypeError("must be from 0 to 1, such as 0.2")
    return ratio


def run(args: argparse.Namespace) -> int:
    if bool(args.pdf) != bool(args.out_dir):
        raise UsageError("--pdf and --out-dir go together.")
    if args.manifest is None:
        summary = asdict(_run_job(_job(args), args))
        if not args.json:
            say_outcome(summary)
        return manifests.conclude(args, summary, [])
    if args.source_url:  # one address for all would make each a revision of the first
        raise UsageError("In a manifest, each line gives its own source_url.")
    entries = manifests.open_manifest(args.manifest)
    summary = _load_manifest(args, entries) if args.load else validate_manifest(args, entries)
    if not args.json:
        say_troubles(summary)
    return manifests.conclude(args, summary, [tally(summary)])


def _job(args: argparse.Namespace) -> Job:
    name = file_name((args.pdf or args.input_dir).resolve())
    return Job(
        replace(origin_of(manifests.labels(args)), name=name, url=args.source_url),
        folder=args.out_dir or args.input_dir,
        pdf=args.pdf,
        required_scope=scope_name(args.required_competition_scope),
        allow_revision=args.allow_competition_source_revision,
        excel_name=args.excel_name,
        max_unread_ratio=args.debug_threshold,
    )


def _aliases(args: argparse.Namespace) -> list[Alias]:
    path = args.club_aliases
    return read_aliases(read_at_most(path, MAX_BYTES), path.name) if path else []


def _run_job(job: Job, args: argparse.Namespace) -> Outcome:
    aliases = _aliases(args)
    if not args.load:
        return validate_job(job, FolderStore.at_home("results"), final_names(by_alias_key(aliases)))
    with open_results() as (db, store):
        if aliases:
            add_aliases(db, aliases, actor())
        return load_job(job, db, store, actor())


def validate_manifest(args: argparse.Namespace, entries: list[Entry]) -> Summary:
    root, store = manifests.project_root(args.root), FolderStore.at_home("results")
    runner = ManifestRunner(root, store, args.workers, max_unread_ratio=args.debug_threshold)
    results = runner.validate(
        _with_defaults(args, entries), final_names(by_alias_key(_aliases(args)))
    )
    return batch_summary(_with_progress(results, len(entries)))


def _load_manifest(args: argparse.Namespace, entries: list[Entry]) -> Summary:
    root, scope = manifests.project_root(args.root), scope_name(args.required_competition_scope)
    entries, aliases = _with_defaults(args, entries), _aliases(args)
    with open_results() as (db, store):
        if aliases:
            add_aliases(db, aliases, actor())
        revising = args.allow_competition_source_revision
        runner = ManifestRunner(root, store, args.workers, scope, revising, args.debug_threshold)

        def on_read(done: int, entry: Entry) -> None:
            manifests.show_progress(done, len(entries), "read", entry.name)

        results = runner.load(entries, db, actor(), on_read)
        return batch_summary(_with_progress(results, len(entries)))


def _with_defaults(args: argparse.Namespace, entries: list[Entry]) -> list[Entry]:
    defaults = replace(manifests.labels(args), excel_name=args.excel_name)
    return [entry.over(defaults) for entry in entries]


def _with_progress(
    results: Iterable[tuple[Entry, Outcome]], total: int
) -> Iterator[tuple[Entry, Outcome]]:
    for done, (entry, outcome) in enumerate(results, start=1):
        state = "skipped" if outcome.skipped else outcome.state
        manifests.show_progress(done, total, state, outcome.name)
        yield entry, outcome


def say_troubles(summary: Summary) -> None:
    for document in summary["documents"]:
        if document["state"] in NEEDS_ATTENTION:
            say_outcome(document)
