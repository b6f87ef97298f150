"""What the persons commands print alike."""

import argparse
from collections.abc import Iterable, Mapping
from typing import Any

from compuerta.cli.output import as_json, say


def answer(args: argparse.Namespace, value: object, lines: Iterable[str]) -> None:
    if args.json:
        print(as_json(value))
    else:
        for line in lines:
            say(line)


def counted(counts: Mapping[str, object]) -> str:
    return ", ".join(f"{count} {name.replace('_', ' ')}" for name, count in counts.items())


def person_lines(person: Mapping[str, Any]) -> Iterable[str]:
    held = " (a death is reported, unconfirmed)" if person["unconfirmed_death"] else ""
    yield f"{person['person_record_id']}  {_facts(person)}{held}"
    for report in person["reports"]:
        origin = f"{report['source_id']} {report['external_id']}, {report['source_date']:%Y-%m-%d}"
        yield f"    report {report['report_id']}: {_facts(report)}  [{origin}]"
    for note in person["notes"]:
        text = " ".join(note["text"].split())
        yield f"    note from {note['source_name']} ({note['status'] or 'no status'}): {text}"


def _facts(item: Mapping[str, Any]) -> str:
    fields = ("full_name", "age", "last_known_location", "status")
    return " | ".join(item[field] for field in fields if item[field])
