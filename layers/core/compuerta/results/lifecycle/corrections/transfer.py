"""Corrections as a file, to keep under version control or carry to another installation."""

import json
from dataclasses import asdict
from datetime import datetime

from compuerta.errors import CompuertaError
from compuerta.messages import message
from compuerta.platform.spreadsheets import decode
from compuerta.results.model.correction import Action, Correction


def to_file(corrections: list[Correction]) -> str:
    local = ("id", "source_document_id", "reading_key", "inherited_from")
    entries = [{k: v for k, v in asdict(c).items() if k not in local} for c in corrections]
    return json.dumps(entries, indent=2, ensure_ascii=False, default=str) + "\n"


def from_file(content: bytes, name: str, known: list[Correction]) -> list[Correction]:
    """The file's corrections, less those in force already: importing twice changes nothing."""
    try:
        entries = json.loads(decode(content, name))
    except (ValueError, RecursionError) as error:
        raise CompuertaError(
            message("corrections_file.not_json", name=name, why=str(error))
        ) from None
    if not isinstance(entries, list):
        raise CompuertaError(message("corrections_file.not_a_list", name=name))
    corrections = []
    for number, entry in enumerate(entries, start=1):
        try:
            corrections.append(_correction(entry))
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise CompuertaError(
                message("corrections_file.bad_entry", name=name, number=number, what=str(error))
            ) from None
    there = [(c.action, c.target, c.arguments) for c in known]
    return [c for c in corrections if (c.action, c.target, c.arguments) not in there]


def _correction(entry: dict[str, object]) -> Correction:
    text = {key: "" if value is None else str(value) for key, value in entry.items()}
    arguments = entry.get("arguments") or {}
    if not isinstance(arguments, dict):
        raise TypeError("arguments")
    return Correction(
        action=Action(text["action"].lower()),
        target=text.get("target", ""),
        arguments={key: "" if value is None else str(value) for key, value in arguments.items()},
        reason=text["reason"],
        description=text.get("description", ""),
        corrected_by=text.get("corrected_by", ""),
        corrected_at=datetime.fromisoformat(at) if (at := text.get("corrected_at")) else None,
    )
