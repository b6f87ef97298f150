import argparse
from dataclasses import asdict
from typing import Any

from compuerta.cli.output import as_json, say, say_table
from compuerta.cli.results import (
    add_document_argument,
    add_json_argument,
    open_results,
    say_finding,
    say_records,
    summaries,
)
from compuerta.results.lifecycle.reading import pending_differences, reading_of
from compuerta.results.model.clock import clock
from compuerta.results.model.correction import Correction
from compuerta.results.model.differences import Differences
from compuerta.results.model.report import Swim
from compuerta.results.queries.sources import repeats_of
from compuerta.results.store import audit
from compuerta.results.store.documents import Document, find_document, findings_of

_SHOWN = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_document_argument(parser)
    parser.add_argument("--all", action="store_true", help="every row of findings and differences")
    parser.add_argument("--rows", action="store_true", help="list its rows, with their handles")
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    with open_results() as (db, store):
        document = find_document(db, args.doc)
        reading = reading_of(db, store, document) if document.reading_key or args.rows else None
        corrections = reading.corrected.corrections if reading else []
        differences = pending_differences(store, document, reading)
        rows = reading.corrected.rows() if reading and args.rows else None
        repeats = repeats_of(db, document.active_load_ids)
        if args.json:
            details = {
                "corrections": [asdict(correction) for correction in corrections],
                "differences": None if differences is None else _differences_as_json(differences),
                "repeats": [repeat._asdict() for repeat in repeats],
                "history": [entry._asdict() for entry in audit.history(db, document.id)],
            }
            listed = {"rows": [row.reference() for row in rows]} if rows else {}
            say(as_json(summaries(db, [document])[0] | details | listed))
        elif rows:
            say_table(
                ["ROW", "PAGE", "TABLE", "EVENT", "NAME", "TIME"],
                (
                    [r.handle, r.reference()["page_number"], r.table, r.event_name, r.name,
                     getattr(r.row, "time_text", "")]
                    for r in rows
                ),
            )  # fmt: skip
        else:
            _say_document(document)
            for finding in findings_of(db, document):
                say_finding(finding, None if args.all else _SHOWN if finding.blocks else 0)
            say_records(summaries(db, [document])[0]["records"], most=None)
            _say_corrections(corrections)
            for repeat in repeats[: None if args.all else _SHOWN]:
                say(f"  {repeat.event_name} · {repeat.name}: a repeat of {repeat.pdf_name}")
            if differences is not None:
                _say_differences(differences, None if args.all else _SHOWN)
    return 0


def _say_document(document: Document) -> None:
    counts = ", ".join(f"{n} {kind.replace('_', ' ')}" for kind, n in document.counts.items() if n)
    facts = {
        "document": document.sha256,
        "name": document.pdf_name,
        "state": document.state,
        "meet": document.competition_name,
        "date": document.competition_start_date,
        "scope": document.competition_scope,
        "from": document.source_url,
        "holds": counts,
        "you can": ", ".join(sorted(document.standing.steps)),
    }
    for label, value in facts.items():
        if value:
            say(f"{label:9} {value}")


def _say_corrections(corrections: list[Correction]) -> None:
    for c in corrections:
        values = " ".join(f"{name}={value!r}" for name, value in c.arguments.items())
        say(
            f"  correction {c.id}: {c.action} {c.description} {values} "
            f"({c.corrected_by}: {c.reason})"
        )


def _say_differences(differences: Differences, most: int | None) -> None:
    say(f"Beside what is loaded: {differences}")
    check = differences.check
    if check:
        say(f"  agree with the files of another format: {len(check.agreeing)} swims")
        for label, fields in (
            ("only this file has", check.brought),
            ("kept from them", check.kept),
        ):
            if fields:
                say(f"  {label}: {', '.join(f'{x} ({n})' for x, n in sorted(fields.items()))}")
    agreeing = check.agreeing if check and most is None else []
    for sign, swims in (("=", agreeing), ("+", differences.added), ("-", differences.removed)):
        for swim in swims[:most]:
            say(f"  {sign} {swim.event_name} · {swim.name} · {swim.time_text or swim.status}")
    for change in differences.changed[:most]:
        values = "; ".join(
            f"{name.removesuffix('_ms')} {_printed(name, was)} → {_printed(name, now)}"
            for name, (was, now) in change.fields.items()
        )
        say(f"  ~ {' · '.join(filter(None, [change.event_name, change.name]))}: {values}")


def _printed(field: str, value: Any) -> str:
    if value in (None, "", []):
        return "none"
    if field == "splits":
        return " ".join(clock(split.time_ms) for split in value)
    if isinstance(value, list):  # legs, or placings
        return ", ".join(" ".join(str(part) for part in item if part) for item in value)
    return clock(value) if field.endswith("_ms") else str(value)


def _differences_as_json(differences: Differences) -> dict[str, object]:
    def brief(swim: Swim) -> dict[str, object]:
        return {"event_name": swim.event_name, "name": swim.name, "result_time_ms": swim.time_ms}

    check = differences.check
    return {
        "cross_check": check
        and {"agreeing": len(check.agreeing), "brought": check.brought, "kept": check.kept},
        "added": [brief(swim) for swim in differences.added],
        "removed": [brief(swim) for swim in differences.removed],
        "changed": [change._asdict() for change in differences.changed],
    }
