import argparse
from pathlib import Path

from compuerta.cli.output import as_json, say
from compuerta.errors import CompuertaError, UnreadableDocumentError
from compuerta.results.formats.folder.writing import write_folder
from compuerta.results.formats.registry import file_name, parse_file, read_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a PDF, an export, or a zip of one")
    parser.add_argument("--out-dir", metavar="DIR", type=Path, required=True)
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")


def run(args: argparse.Namespace) -> int:
    name = file_name(args.file)
    try:
        report = parse_file(read_file(args.file), name)
    except UnreadableDocumentError as error:
        if args.json:
            say(as_json({"state": "failed", "issue_key": error.issue_key, "message": str(error)}))
        raise CompuertaError(f"{name}: {error}") from error
    write_folder(report, args.out_dir)
    counts = report.counts()
    if args.json:
        say(as_json({"state": "parsed", "counts": counts}))
    else:
        listed = ", ".join(f"{count} {what.replace('_', ' ')}" for what, count in counts.items())
        say(f"{report.meet.name or name}: {listed}")
    return 0
