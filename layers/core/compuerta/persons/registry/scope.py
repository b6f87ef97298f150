"""Chooses the reports that one reconciling decides: all, or the neighbourhoods that changed."""

import json
from datetime import datetime, timedelta
from typing import NamedTuple

from compuerta.persons.matching.blocking import Index, keys_that_meet
from compuerta.persons.matching.linking import Linked, fit_and_link, link
from compuerta.persons.matching.model import Model
from compuerta.persons.matching.profile import Profile
from compuerta.persons.registry.loading import Stored, load_reports
from compuerta.platform.database import Connection, scalar

# Frequencies are counted again, and every pair decided again, past any of these.
REFIT_SHARE = 0.1
REFIT_AGE = timedelta(days=1)
ALWAYS_REFIT_BELOW = 2000

_SHARING_A_KEY = """report.report_id = ANY(ARRAY(
    SELECT report_id FROM unnest(%b::integer[]) key
    JOIN localize.source_records ON keys @> ARRAY[key]
))"""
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
    linked = fit_and_link([report.claim() for report in reports])
    connection.execute(
        """UPDATE localize.state
        SET model = %s, fitted_at = %s, fitted_reports = %s, changes_since_fit = 0""",
        [json.dumps(linked.model.to_json()), now, len(reports)],
    )
    return Scope(reports, linked)


def around(connection: Connection, changed: list[int]) -> Scope:
    """The changed reports, the neighbourhoods they were in, and those they now link to."""
    model = stored_model(connection)
    assert model is not None  # the first reconciling is always of everything
    connection.execute(
        "UPDATE localize.state SET changes_since_fit = changes_since_fit + %s", [len(changed)]
    )
    fresh = load_reports(connection, "report.report_id = ANY(%b)", [changed])
    profiles = {report.report_id: model.profile(report.claim()) for report in fresh}
    keys = {report_id: model.keys(profile) for report_id, profile in profiles.items()}

    def profile_of(report: Stored) -> Profile:
        if report.report_id not in profiles:
            profiles[report.report_id] = model.profile(report.claim())
        return profiles[report.report_id]

    def keys_of(report: Stored) -> list[int]:
        return keys.get(report.report_id, report.placement.keys if report.placement else [])

    touched = {number for (number,) in connection.execute(_NEIGHBOURHOODS, [changed])}
    wanted = keys_that_meet(key for own in keys.values() for key in own)
    others = load_reports(connection, _SHARING_A_KEY, [list(wanted)])
    index = Index([keys_of(report) for report in others])
    for report in fresh:
        for position in index.holders(keys_of(report)):
            other = others[position]
            if (
                other.placement
                and other.placement.neighbourhood not in touched
                and model.linked(profile_of(report), profile_of(other))
            ):
                touched.add(other.placement.neighbourhood)
    reports = load_reports(connection, _WITHIN, [changed, list(touched)])
    return Scope(reports, link(model, list(map(profile_of, reports)), list(map(keys_of, reports))))
