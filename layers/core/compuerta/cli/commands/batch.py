import argparse
from dataclasses import asdict
from pathlib import Path

from compuerta.cli.output import as_json, say
from compuerta.cli.results import actor, add_json_argument, open_results, say_outcome
from compuerta.errors import UsageError
from compuerta.platform.files import replacing
from compuerta.platform.store import FolderStore
from compuerta.results.batch.job import Job, Outcome
from compuerta.results.batch.running import load_job, validate_job
from compuerta.results.clubs.aliases import by_alias_key, final_names, read_aliases
from compuerta.results.clubs.registry import add_aliases
from compuerta.results.parsing import file_name
from compuerta.results.receiving import Origin
from compuerta.results.scopes import DEFAULT_SCOPE, scope_name
from compuerta.results.states import State


def add_arguments(parser: argparse.ArgumentParser) -> None:
    work = parser.add_mutually_exclusive_group(required=True)
    work.add_argument("--pdf", metavar="P", type=Path, help="a PDF, to parse into --out-dir")
    work.add_argument("--input-dir", metavar="D", type=Path, help="a folder of parse output")
    parser.add_argument("--out-dir", metavar="D", type=Path)
    parser.add_argument("--load", action="store_true", help="approve and load what passes")
    parser.add_argument("--competition-scope", "--scope", metavar="S")
    parser.add_argument("--required-competition-scope", metavar="S", default=DEFAULT_SCOPE)
    parser.add_argument("--competition-id", metavar="ID", type=int)
    parser.add_argument("--default-source-id", metavar="ID", type=int)
    parser.add_argument("--source-url", "--competition-source-url", metavar="URL")
    parser.add_argument("--governing-body-code", metavar="CODE")
    parser.add_argument("--governing-body-name", metavar="NAME")
    parser.add_argument(
        "--allow-competition-source-revision",
        action="store_true",
        help="let another file for a loaded meet replace it",
    )
    parser.add_argument("--club-aliases", metavar="CSV", type=Path, help="a club_alias.csv")
    parser.add_argument("--summary-json", metavar="F", type=Path)
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    if bool(args.pdf) != bool(args.out_dir):
        raise UsageError("--pdf and --out-dir go together.")
    summary = asdict(_run_job(_job(args), args))
    if args.summary_json:
        with replacing(args.summary_json) as file:
            file.write(as_json(summary).encode())
    if args.json:
        say(as_json(summary))
    else:
        say_outcome(summary)
    return int(summary["state"] not in (State.VALIDATED, State.LOADED))


def _job(args: argparse.Namespace) -> Job:
    origin = Origin(
        name=file_name((args.pdf or args.input_dir).resolve()),
        url=args.source_url,
        scope=scope_name(args.competition_scope) if args.competition_scope else None,
        source=args.default_source_id,
        governing_body_code=args.governing_body_code,
        governing_body_name=args.governing_body_name,
        competition_id=args.competition_id,
    )
    return Job(
        origin,
        folder=args.out_dir or args.input_dir,
        pdf=args.pdf,
        required_scope=scope_name(args.required_competition_scope),
        allow_revision=args.allow_competition_source_revision,
    )


def _run_job(job: Job, args: argparse.Namespace) -> Outcome:
    path = args.club_aliases
    aliases = read_aliases(path.read_bytes(), path.name) if path else []
    if not args.load:
        return validate_job(job, FolderStore.at_home("results"), final_names(by_alias_key(aliases)))
    with open_results() as (db, store):
        if aliases:
            add_aliases(db, aliases, actor())
        return load_job(job, db, store, actor())
