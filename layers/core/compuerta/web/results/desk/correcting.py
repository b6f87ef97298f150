"""Corrections, from a finding's form or from a row's own page."""

from compuerta.errors import UsageError
from compuerta.results.lifecycle.correct import correct
from compuerta.results.model.correction import Correction
from compuerta.web.pages import Pages
from compuerta.web.problems import NotFoundError
from compuerta.web.replies import Reply
from compuerta.web.request import Request
from compuerta.web.results.desk.editing import fields_of, new_leg_fields, new_swim_fields
from compuerta.web.results.desk.opening import back_to, corrected_of, open_document
from compuerta.web.results.services import Services

pages = Pages()


@pages.get("/documents/<sha256>/rows/<handle>")
def row(services: Services, request: Request, sha256: str, handle: str) -> Reply:
    opened = open_document(request, sha256)
    corrected = corrected_of(services, request, opened)
    located = next((row for row in corrected.rows() if row.handle == handle), None)
    if located is None:
        raise NotFoundError(handle)
    return request.render(
        "desk/row.html",
        opened=opened,
        report=corrected.report,
        located=located,
        fields=fields_of(located.row),
        new_swim=new_swim_fields(),
        new_leg=new_leg_fields(),
    )


@pages.post("/documents/<sha256>/corrections")
def make_correction(services: Services, request: Request, sha256: str) -> Reply:
    """Only the fields that the person changed are stored: `set.X` beside what it `was.X`."""
    opened, form = open_document(request, sha256), request.form
    typed = {name: v for name, v in form.starting("set.").items() if v != form[f"was.{name}"]}
    if not typed and form.starting("was."):
        raise UsageError(request.words("correct.nothing_changed"))
    correction = Correction(form["action"], form["target"], typed, form["reason"])
    sha256, seen = opened.document.sha256, form["seen"]
    correct(request.db, services.store, sha256, [correction], request.actor, seen=seen)
    return back_to(opened, "corrected")
