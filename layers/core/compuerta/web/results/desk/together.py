"""Several documents at once: a meet's files, or those that one finding blocks."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TypeVar

from compuerta.errors import UsageError
from compuerta.results.drivers.step_functions import executions
from compuerta.results.lifecycle.approve import AS_PROPOSED, Choice, approve_meet, by_meet
from compuerta.results.lifecycle.complete import complete
from compuerta.results.lifecycle.correct import correct
from compuerta.results.lifecycle.meet_files import versions_among
from compuerta.results.lifecycle.reject import reject
from compuerta.results.lifecycle.versions import RefusedError, StaleError, require_unchanged
from compuerta.results.model.canon import Course
from compuerta.results.model.correction import Action, Correction
from compuerta.results.model.states import WAITING
from compuerta.results.queries.selecting import Paged
from compuerta.results.store.documents import list_documents
from compuerta.web.pages import Pages
from compuerta.web.replies import Reply, address, own_path, redirect
from compuerta.web.request import Request
from compuerta.web.results.desk.findings import can_be_waived, shown_findings
from compuerta.web.results.desk.opening import known_scopes, likely_scope, open_document
from compuerta.web.results.desk.waiting import (
    WaitingMeet,
    as_files,
    files_with,
    shared_blockers,
)
from compuerta.web.results.services import Services

_SECONDS = 15  # an HTTP API waits 30
_ASKED = ("name", "start_date", "end_date", "course")

Item = TypeVar("Item")

pages = Pages()


@pages.get("/queue/<sha256>")
def meet(services: Services, request: Request, sha256: str) -> Reply:
    opened = open_document(request, sha256)
    if not (documents := files_with(request, opened.document)):
        return redirect(opened.path)
    waiting = WaitingMeet(as_files(request.db, documents))
    scopes = {likely_scope(request, document) for document in documents} - {None}
    return request.render(
        "desk/waiting_meet.html",
        meet=waiting,
        versions=versions_among(services.store, documents),
        shared=shared_blockers([waiting]),
        scopes=known_scopes(services, request, *scopes),
        scope=scopes.pop() if len(scopes) == 1 else None,
        courses=[course for course in Course if course != Course.UNKNOWN],
    )


@pages.post("/approvals")
def approve_ticked(services: Services, request: Request) -> Reply:
    """One that has changed, or that there is no time left for, goes on waiting."""
    db, store, form, by = request.db, services.store, request.form, request.actor
    deadline, choices = time.monotonic() + _SECONDS, _ticked(request)
    if form["whole"]:  # on a meet's page, a change to one file bears on them all
        for choice in choices:
            require_unchanged(choice.document, choice.seen)
    relation, meets = AS_PROPOSED if form["whole"] else None, []
    for files in _until(deadline, by_meet(choices)):
        completed = [_completed(services, request, choice) for choice in _until(deadline, files)]
        if len(completed) == len(files):
            meets.append(approve_meet(db, store, completed, by, relation).approved)
    # Only now, since a load would make the approvals after it wait. One file loads its whole meet.
    for documents in filter(None, meets):
        executions.resume(db, services.state_machine, documents[0])
    approved = {document.id for documents in meets for document in documents}
    left = [choice.document for choice in choices if choice.document.id not in approved]
    path = f"/queue/{left[0].sha256}" if left and form["whole"] else "/queue"
    return redirect(address(path, done="approved" if approved else "", left=len(left) or None))


def _completed(services: Services, request: Request, choice: Choice) -> Choice:
    """With the form's answers. One that has changed stays as it is, and its approval is refused."""
    form, sha256, own = request.form, choice.document.sha256, choice.document.competition_scope
    answers = {name: form[f"{name}.{sha256}"] or form[name] for name in _ASKED}
    choice = choice._replace(scope=form["scope"] if form["whole"] else own or form["scope"])
    why = request.words("queue.answered_on_approval")
    try:
        return complete(request.db, services.store, choice, answers, request.actor, why)
    except StaleError:
        return choice


@pages.post("/rejections")
def reject_ticked(services: Services, request: Request) -> Reply:
    db, reason, choices = request.db, request.form["reason"], _ticked(request)
    left = len(choices)
    for document, _, seen, _ in _until(time.monotonic() + _SECONDS, choices):
        with suppress(RefusedError):
            rejected = reject(db, services.store, document.sha256, request.actor, reason, seen)
            executions.wake_waiting(db, rejected)
            left -= 1
    return redirect(address("/queue", done="" if left else "dismissed", undone=left or None))


@pages.get("/findings/<key>")
def blocked_by(services: Services, request: Request, key: str) -> Reply:
    if sha256 := request.query["meet"]:
        documents = files_with(request, open_document(request, sha256).document)
    else:
        documents = list_documents(request.db, WAITING)
    blocked = [
        (file.opened, finding)
        for file in as_files(request.db, documents)
        for finding in file.blockers
        if finding.issue_key == key and can_be_waived(finding) and not file.needs_its_own_look
    ]
    page = Paged.of(blocked, request.page_number, 100)
    return request.render(
        "desk/blocked_by.html",
        key=key,
        page=page,
        shown=[(opened, shown_findings(request, [f], None)[0]) for opened, f in page.rows],
        back=f"/queue/{sha256}" if sha256 else "/queue",
    )


@pages.post("/findings/<key>/waivers")
def waive_ticked(services: Services, request: Request, key: str) -> Reply:
    waiver, choices = Correction(Action.WAIVE, key, {}, request.form["reason"]), _ticked(request)
    left = len(choices)
    for document, _, seen, _ in _until(time.monotonic() + _SECONDS, choices):
        with suppress(StaleError):
            correct(request.db, services.store, document.sha256, [waiver], request.actor, seen=seen)
            left -= 1
    back = own_path(request.form["back"])
    return redirect(address(back, done="" if left else "waived", undone=left or None))


def _ticked(request: Request) -> list[Choice]:
    if not (ticked := dict.fromkeys(request.form.all("document"))):
        raise UsageError(request.words("queue.none_chosen"))
    documents = [open_document(request, sha256).document for sha256 in ticked]
    return [Choice(d, None, request.form[f"seen.{d.sha256}"]) for d in documents]


def _until(deadline: float, items: Iterable[Item]) -> Iterator[Item]:
    return (item for item in items if time.monotonic() < deadline)
