import argparse
import sys
from pathlib import Path

from compuerta.cli.output import say
from compuerta.cli.results import add_document_argument, open_results
from compuerta.errors import CompuertaError
from compuerta.platform.files import replacing
from compuerta.results.exports import FORMATS, meet_to_export
from compuerta.results.store.documents import find_document
from compuerta.results.store.loads import latest_loads


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_document_argument(parser)
    parser.add_argument("--format", required=True, type=str.lower, choices=FORMATS)
    parser.add_argument("--out", required=True, type=Path, metavar="PATH", help="the file to write")
    parser.add_argument("--city", default="", help="for Lenex: where the meet was held")
    parser.add_argument("--nation", default="", help="for Lenex: the country's code, such as CHI")


def run(args: argparse.Namespace) -> int:
    with open_results() as (db, _):
        document = find_document(db, args.doc)
        if not document.active_load_ids:
            raise CompuertaError(f"{document.pdf_name} is not loaded: it is {document.state}.")
        load = latest_loads(db, document)[0]
        exported = meet_to_export(db, load.competition_id, args.city, args.nation)
    chosen = FORMATS[args.format]
    path = args.out / f"{document.sha256[:12]}{chosen.suffix}" if args.out.is_dir() else args.out
    with replacing(path) as file:
        file.write(chosen.write(exported))
    if args.format == "lenex" and not exported.venue.nation:
        print("compuerta: importers may want the meet's nation. Give --nation.", file=sys.stderr)
    say(f"{exported.meet.name}: wrote {path}")
    return 0
