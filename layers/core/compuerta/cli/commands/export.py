import argparse
import sys
from pathlib import Path

from compuerta.cli.output import say
from compuerta.cli.results import add_document_argument, open_results
from compuerta.errors import CompuertaError
from compuerta.messages import in_english
from compuerta.platform.files import replacing
from compuerta.results.exports import FORMATS, meet_to_export
from compuerta.results.exports.lenex.gaps import gaps_in
from compuerta.results.exports.meet import ExportedMeet
from compuerta.results.store.documents import find_document
from compuerta.results.store.loads import latest_loads


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_document_argument(parser)
    parser.add_argument("--format", required=True, type=str.lower, choices=FORMATS)
    parser.add_argument("--out", required=True, type=Path, metavar="PATH", help="the file to write")
    parser.add_argument("--city", default="", help="for Lenex: where the meet was held")
    parser.add_argument("--nation", default="", help="for Lenex: the country's code, such as CHI")
    parser.add_argument("--email", default="", help="for Lenex: whom an importer can write to")
    parser.add_argument(
        "--public", action="store_true", help="for Lenex: leave birth dates and licences out"
    )


def run(args: argparse.Namespace) -> int:
    with open_results() as (db, _):
        document = find_document(db, args.doc)
        if not document.active_load_ids:
            raise CompuertaError(f"{document.pdf_name} is not loaded: it is {document.state}.")
        load = latest_loads(db, document)[0]
        given, is_lenex = (args.city, args.nation, args.email), args.format == "lenex"
        is_private = is_lenex and not args.public
        exported = meet_to_export(db, load.competition_id, *given, is_private=is_private)
    chosen = FORMATS[args.format]
    path = args.out / f"{document.sha256[:12]}{chosen.suffix}" if args.out.is_dir() else args.out
    with replacing(path) as file:
        file.write(chosen.write(exported))
    if is_lenex:
        _warn(exported)
    say(f"{exported.meet.name}: wrote {path}")
    return 0


def _warn(exported: ExportedMeet) -> None:
    for gap in gaps_in(exported):
        name = gap["code"].removeprefix("lenex_gap.")
        advice = f" Give --{name}." if name in exported.particulars._fields else ""
        print(f"compuerta: warning: {in_english(gap)}{advice}", file=sys.stderr)
    if exported.registered:
        print("compuerta: it has birth dates or licences; --public omits them.", file=sys.stderr)
