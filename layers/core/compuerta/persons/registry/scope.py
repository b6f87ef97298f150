"""Chooses the reports that one reconciling decides: all, or the neighbourhoods that changed."""

import json
from datetime import datetime, timedelta
from typing import NamedTuple

import numpy as np

from compuerta.persons.matching.blocking import keys_of
from compuerta.persons.matching.claim import Claim
from compuerta.persons.matching.linking import Linked, fit_and_link, link
from compuerta.persons.matching.model import Model
from compuerta.persons.matching.table import tabulate
from compuerta.persons.registry.key_index import add_keys, forget_keys, reports_that_meet
from compuerta.persons.registry.loading import Stored, load_reports
from compuerta.persons.registry.writing import integer_array
from compuerta.platform.database import Connection, scalar

# Frequencies are counted again, and every pair decided again, past any of these.
REFIT_SHARE = 0.1
REFIT_AGE = timedelta(days=1)
ALWAYS_REFIT_BELOW = 2000

_THESE = "report.report_id = ANY(%s::bigint[])"
_NEIGHBOURHOODS = "SELECT neighbourhood FROM localize.source_records WHERE report_id = ANY(%b)"
_WITHIN = """report.report_id = ANY(%b::bigint[] || ARRAY(
    SELECT report_id FROM localize.source_records WHERE neighbourhood = ANY(%b)
))"""


class Scope(NamedTuple):
    reports: list[Stored]
    linked: Linked


def stored_model(connection: Connection) -> Model | None:
    text = scalar(connection, "SELECT model FROM localize.state")
    return Model.from_json(json.loads(text)) if text else None


def refit_is_due(connection: Connection, changes: int, now: datetime) -> bool:
    query = "SELECT fitted_at, fitted_reports, changes_since_fit + %s FROM localize.state"
    ((fitted_at, fitted, changes),) = connection.execute(query, [changes])
    return bool(changes) and (
        fitted < ALWAYS_REFIT_BELOW or changes > REFIT_SHARE * fitted or now - fitted_at > REFIT_AGE
    )


def everything(connection: Connection, now: datetime) -> Scope:
    reports = load_reports(connection, "true")
    linked = fit_and_link(_claims(reports))
    forget_keys(connection)
    add_keys(connection, [report.report_id for report in reports], linked.keys)
    connection.execute(
        """UPDATE localize.state
        SET model = %s, fitted_at = %s, fitted_reports = %s, changes_since_fit = 0""",
        [json.dumps(linked.model.to_json()), now, len(reports)],
    )
    return Scope(reports, linked)


def around(connection: Connection, changed: list[int], now: datetime) -> Scope:
    """The changed reports, the neighbourhoods they were in, and those they now link to."""
    model = stored_model(connection)
    if model is None:
        return everything(connection, now)
    connection.execute(
        "UPDATE localize.state SET changes_since_fit = changes_since_fit + %s", [len(changed)]
    )
    fresh = load_reports(connection, _THESE, [integer_array(changed)])
    keys = keys_of(tabulate(_claims(fresh), model.census))
    add_keys(connection, [report.report_id for report in fresh], keys)
    near = load_reports(connection, _THESE, [integer_array(reports_that_meet(connection, keys))])
    is_fresh = np.isin([report.report_id for report in near], changed)
    links = link(model, _claims(near), is_fresh).links
    touched = {number for (number,) in connection.execute(_NEIGHBOURHOODS, [changed])}
    touched |= {placed.neighbourhood for n in links.ravel() if (placed := near[n].placement)}
    reports = load_reports(connection, _WITHIN, [changed, list(touched)])
    return Scope(reports, link(model, _claims(reports)))


def _claims(reports: list[Stored]) -> list[Claim]:
    return [report.claim() for report in reports]
