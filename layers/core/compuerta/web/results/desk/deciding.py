"""Decisions on one document. Each is stored first, and the state machine then acts on it."""

from compuerta.errors import UsageError
from compuerta.results.drivers.step_functions import executions
from compuerta.results.lifecycle.approve import approve
from compuerta.results.lifecycle.reject import reject
from compuerta.results.lifecycle.undo import undo_load
from compuerta.results.lifecycle.versions import require_unchanged
from compuerta.results.model.states import Relation
from compuerta.web.pages import Pages
from compuerta.web.replies import Reply, address, redirect
from compuerta.web.request import Request
from compuerta.web.results.desk.opening import back_to, open_document
from compuerta.web.results.services import Services

pages = Pages()


@pages.post("/documents/<sha256>/approval")
def approve_one(services: Services, request: Request, sha256: str) -> Reply:
    opened, form = open_document(request, sha256), request.form
    relation = {relation.value: relation for relation in Relation}.get(form["relation"])
    approved = approve(
        request.db, services.store, opened.document.sha256, request.actor,
        scope=form["scope"] or None, relation=relation, seen=form["seen"],
    )  # fmt: skip
    executions.resume(request.db, services.state_machine, approved)
    return back_to(opened, "")


@pages.post("/documents/<sha256>/rejection")
def reject_one(services: Services, request: Request, sha256: str) -> Reply:
    opened, form = open_document(request, sha256), request.form
    sha256 = opened.document.sha256
    rejected = reject(
        request.db, services.store, sha256, request.actor, form["reason"], form["seen"]
    )
    executions.wake_waiting(request.db, rejected)
    return redirect(address("/queue", done="rejected"))


@pages.post("/documents/<sha256>/retry")
def retry(services: Services, request: Request, sha256: str) -> Reply:
    opened = open_document(request, sha256)
    require_unchanged(opened.document, request.form["seen"])
    executions.resume(request.db, services.state_machine, opened.document)
    return back_to(opened, "retried")


@pages.post("/documents/<sha256>/undo")
def undo(services: Services, request: Request, sha256: str) -> Reply:
    opened, form, db = open_document(request, sha256), request.form, request.db
    if not form["reason"]:
        raise UsageError(request.words("correct.reason_needed"))
    sha256, reason = opened.document.sha256, form["reason"]
    undo_load(db, services.store, sha256, request.actor, reason, form["seen"])
    return back_to(opened, "undone")
