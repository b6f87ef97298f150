"""What has happened to a document, and the corrections that can be withdrawn."""

from itertools import groupby

from compuerta.results.model.correction import Action, Correction
from compuerta.results.queries.selecting import Paged
from compuerta.results.store import audit
from compuerta.results.store.corrections import corrections_by_id, corrections_of
from compuerta.web.pages import Pages
from compuerta.web.replies import Reply
from compuerta.web.request import Request
from compuerta.web.results.desk.opening import corrected_of, open_document
from compuerta.web.results.services import Services

pages = Pages()


@pages.get("/documents/<sha256>/history")
def history(services: Services, request: Request, sha256: str) -> Reply:
    opened, db = open_document(request, sha256), request.db
    corrected = corrected_of(services, request, opened) if opened.document.reading_key else None
    in_force, misfits = (corrected.corrections, corrected.misfits) if corrected else ([], [])
    made = corrections_of(db, opened.document)
    withdrawn = [int(c.target) for c in made if c.action == Action.WITHDRAW and c.target.isdigit()]
    return request.render(
        "desk/history.html",
        opened=opened,
        report=corrected and corrected.report,
        corrections=Paged.of(_made_together(in_force)[::-1], request.page_number),
        misfits={correction.id: why for correction, why in misfits},
        by_id={str(c.id): c for c in made + corrections_by_id(db, withdrawn)},
        entries=audit.history(db, opened.document.id)[::-1],
    )


def _made_together(corrections: list[Correction]) -> list[list[Correction]]:
    """One correction to all of a swimmer's rows is shown, and withdrawn, as one."""
    together = groupby(corrections, lambda c: (c.corrected_at, c.corrected_by, c.action, c.reason))
    return [list(group) for _, group in together]
