"""Corrections, from a finding's form or from a row's own page."""

from dataclasses import replace

from compuerta.errors import CompuertaError, UsageError
from compuerta.results.lifecycle.correct import correct_throughout
from compuerta.results.lifecycle.corrections.spread import fellows_of
from compuerta.results.lifecycle.meet_files import other_files_of
from compuerta.results.lifecycle.versions import StaleError, last_correction_seen
from compuerta.results.model.correction import Action, Correction, MisfitError
from compuerta.results.store.corrections import corrections_of
from compuerta.web.pages import Pages
from compuerta.web.replies import Reply
from compuerta.web.request import Request
from compuerta.web.results.desk.editing import (
    as_sent,
    fields_of,
    meet_fields,
    new_leg_fields,
    new_swim_fields,
)
from compuerta.web.results.desk.opening import (
    Opened,
    back_to,
    corrected_of,
    known_scopes,
    open_document,
)
from compuerta.web.results.services import Services

pages = Pages()


@pages.get("/documents/<sha256>/rows/<handle>")
def row(services: Services, request: Request, sha256: str, handle: str) -> Reply:
    opened = open_document(request, sha256)
    corrected = corrected_of(services, request, opened)
    rows = corrected.rows()
    if (located := next((row for row in rows if row.handle == handle), None)) is None:
        return back_to(opened, "row_gone", "/history")
    return request.render(
        "desk/row.html",
        opened=opened,
        report=corrected.report,
        located=located,
        fields=fields_of(located.row),
        fellows=fellows_of(rows, located),
        other_files=other_files_of(request.db, opened.document),
        new_swim=new_swim_fields(),
        new_leg=new_leg_fields(),
    )


@pages.post("/documents/<sha256>/corrections")
def make_correction(services: Services, request: Request, sha256: str) -> Reply:
    opened, form = open_document(request, sha256), request.form
    sha256, seen = opened.document.sha256, form["seen"]
    try:
        now, *others = correct_throughout(
            request.db,
            services.store,
            sha256,
            _sent(request),
            form.all("also"),
            request.actor,
            seen,
        )
    except (StaleError, MisfitError, UsageError) as error:
        if not form.starting("set."):
            raise
        return _form_again(services, request, open_document(request, sha256), error)
    if others:
        return back_to(opened, "corrected_throughout")
    # What follows for a document that was already decided on is not what follows for the rest.
    outcome = f"corrected_{opened.stage}_{'stays' if now.state == opened.stage else 'waits'}"
    return back_to(opened, outcome if f"done.{outcome}" in request.words.texts else "corrected")


def _sent(request: Request) -> list[Correction]:
    """Only the fields that the person changed are stored: `set.X` beside what it `was.X`."""
    form = request.form
    typed = {name: v for name, v in form.starting("set.").items() if v != form[f"was.{name}"]}
    if not typed and form.starting("was."):
        raise UsageError(request.words("correct.nothing_changed"))
    correction = Correction(form["action"], form["target"], typed, form["reason"])
    return [replace(correction, target=target) for target in form.all("target") or [""]]


def _form_again(
    services: Services, request: Request, opened: Opened, error: CompuertaError
) -> Reply:
    """The form as it was filled in, over the row as it now is, with what was wrong marked."""
    form, document = request.form, opened.document
    corrected = corrected_of(services, request, opened)
    rows, report = corrected.rows(), corrected.report
    located = next((row for row in rows if row.handle == form["target"]), None)
    if form["action"] == Action.MEET:
        current = meet_fields(report, form["target"], document.competition_scope)
    elif form["action"] == Action.SET:
        current = fields_of(located.row) if located else []
    else:
        current = new_leg_fields() if form["action"] == Action.ADD_LEG else new_swim_fields()
    is_stale, said = isinstance(error, StaleError), error.message
    since = [
        c for c in corrections_of(request.db, document) if c.id > last_correction_seen(form["seen"])
    ]
    fields = as_sent(current, form, request.words("format.decimal"))
    refused = "" if isinstance(said, str) else said["parameters"].get("field", "")
    return request.render(
        "desk/form_again.html",
        409 if is_stale else 400,
        opened=opened,
        report=report,
        located=located,
        is_gone=located is None and form["action"] != Action.MEET and form["target"],
        fellows=fellows_of(rows, located) if located and form["action"] == Action.SET else None,
        fields=[f._replace(problem=said) if f.name == refused else f for f in fields],
        problem=None if is_stale or refused in [field.name for field in fields] else said,
        other_files=other_files_of(request.db, document),
        is_stale=is_stale,
        since=since if is_stale else [],
        scopes=known_scopes(services, request, document.competition_scope),
    )
