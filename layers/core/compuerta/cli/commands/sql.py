import argparse
import sys

from psycopg import postgres
from psycopg.types.string import TextLoader

from compuerta.cli.database import open_database
from compuerta.platform.migrations import PIPELINES
from compuerta.platform.spreadsheets import write_csv


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("query", metavar="QUERY", help="one statement; it cannot change anything")


def run(args: argparse.Namespace) -> int:
    with open_database(*PIPELINES) as connection:
        # Values print as PostgreSQL spells them. Numbers stay numbers: `-1` is no formula.
        for kind in postgres.types:
            if kind.name not in {"int2", "int4", "int8", "numeric", "float4", "float8"}:
                connection.adapters.register_loader(kind.oid, TextLoader)
            connection.adapters.register_loader(kind.array_oid, TextLoader)
        connection.read_only = True
        with connection.transaction(force_rollback=True):
            # A prepared statement is a single one, so `COMMIT; DELETE ...` is refused.
            cursor = connection.execute(args.query, prepare=True)
            if cursor.description is not None:
                write_csv(sys.stdout, [column.name for column in cursor.description], cursor)
    return 0
