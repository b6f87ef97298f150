"""Decisions. Each is stored first, and the state machine then acts on it."""

import time

from compuerta.errors import UsageError
from compuerta.results import review, workflow
from compuerta.results.decisions import Relation
from compuerta.results.documents import Document, locked_document
from compuerta.results.loading.runs import lock_core
from compuerta.results.loading.undo import undo_load
from compuerta.web.pages import Pages
from compuerta.web.replies import Reply, address, redirect
from compuerta.web.request import Request
from compuerta.web.results.desk.opening import back_to, open_document
from compuerta.web.results.services import Services

_BULK_SECONDS = 15  # an HTTP API waits 30

pages = Pages()


@pages.post("/documents/<sha256>/approval")
def approve(services: Services, request: Request, sha256: str) -> Reply:
    opened, form = open_document(request, sha256), request.form
    relation = {relation.value: relation for relation in Relation}.get(form["relation"])
    _approve(services, request, opened.document, form["seen"], form["scope"], relation)
    return back_to(opened, "")


@pages.post("/approvals")
def approve_together(services: Services, request: Request) -> Reply:
    """One that has changed, or that there is no time left for, goes on waiting."""
    form, deadline = request.form, time.monotonic() + _BULK_SECONDS
    if not (chosen := form.all("document")):
        raise UsageError(request.words("queue.none_chosen"))
    approved = 0
    for sha256 in chosen:
        if time.monotonic() > deadline:
            break
        document = open_document(request, sha256).document
        scope = document.competition_scope or form["scope"]
        try:
            _approve(services, request, document, form[f"seen.{sha256}"], scope)
        except review.RefusedError:
            continue
        approved += 1
    left = len(chosen) - approved
    return redirect(address("/queue", done="approved" if approved else "", left=left or None))


def _approve(
    services: Services,
    request: Request,
    document: Document,
    seen: str,
    scope: str,
    relation: Relation | None = None,
) -> None:
    db, store, by = request.db, services.store, request.actor
    approved = review.approve(
        db, store, document.sha256, by, scope=scope or None, relation=relation, seen=seen
    )
    workflow.resume(db, services.state_machine, approved)


@pages.post("/documents/<sha256>/rejection")
def reject(services: Services, request: Request, sha256: str) -> Reply:
    opened, form = open_document(request, sha256), request.form
    sha256 = opened.document.sha256
    rejected = review.reject(request.db, sha256, request.actor, form["reason"], form["seen"])
    if opened.is_waiting:  # otherwise no execution waits, and a new one would only read it again
        workflow.resume(request.db, services.state_machine, rejected)
    return redirect(address("/queue", done="rejected"))


@pages.post("/documents/<sha256>/retry")
def retry(services: Services, request: Request, sha256: str) -> Reply:
    opened = open_document(request, sha256)
    review.require_unchanged(request.db, opened.document, request.form["seen"])
    workflow.resume(request.db, services.state_machine, opened.document)
    return back_to(opened, "retried")


@pages.post("/documents/<sha256>/undo")
def undo(services: Services, request: Request, sha256: str) -> Reply:
    opened, form, db = open_document(request, sha256), request.form, request.db
    if not form["reason"]:
        raise UsageError(request.words("correct.reason_needed"))
    with db.transaction():  # so that a second click cannot undo a second load
        lock_core(db)
        with locked_document(db, opened.document.sha256) as document:
            review.require_unchanged(db, document, form["seen"])
            undo_load(db, services.store, document.sha256, request.actor, form["reason"])
    return back_to(opened, "undone")
