import argparse

from compuerta.cli.database import open_database
from compuerta.cli.output import say
from compuerta.platform.migrations import PIPELINES, migrate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--pipeline", choices=PIPELINES, help="only this one (default: both)")


def run(args: argparse.Namespace) -> int:
    with open_database() as connection:
        for pipeline in [args.pipeline] if args.pipeline else PIPELINES:
            say(f"{pipeline}: {', '.join(migrate(connection, pipeline)) or 'up to date'}")
    return 0
