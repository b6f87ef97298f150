"""A document's PDF: whole, as an excerpt of its flagged pages, or as a picture of one spot."""

import re
from pathlib import PurePath

from compuerta.pdf.pictures import Box, page_picture
from compuerta.results.store.documents import findings_of
from compuerta.web.pages import Pages
from compuerta.web.problems import NotFoundError
from compuerta.web.replies import Reply, picture_reply
from compuerta.web.request import Request, whole_number
from compuerta.web.results.desk.opening import open_document
from compuerta.web.results.services import Services

_PDF = "application/pdf"
_BOX = re.compile(",".join([r"(-?[0-9]{1,6}(?:\.[0-9]{1,20})?)"] * 4))

pages = Pages()


@pages.get("/documents/<sha256>/pdf")
def original(services: Services, request: Request, sha256: str) -> Reply:
    document = open_document(request, sha256).document
    if not document.has_pdf:
        raise NotFoundError(sha256)
    # What could not be read may be anything, so it is saved rather than opened.
    content_type = _PDF if document.reading_key else "application/octet-stream"
    return services.transfers.send_stored(document.pdf_key, content_type, document.pdf_name)


@pages.get("/documents/<sha256>/excerpt")
def flagged_pages(services: Services, request: Request, sha256: str) -> Reply:
    from compuerta.pdf.excerpt import Mark, excerpt  # pypdf is slow to import, and seldom needed

    document = open_document(request, sha256).document
    findings = findings_of(request.db, document)
    marks = [
        Mark(row["page_number"], row["box"], request.words.label("finding", finding.issue_key))
        for finding in [f for f in findings if f.blocks] or findings
        for row in finding.rows
        if row["page_number"]
    ]
    if not marks:
        raise NotFoundError(sha256)
    name = f"{PurePath(document.pdf_name).stem}-{request.words('document.excerpt_name')}.pdf"
    return services.transfers.send(excerpt(services.pdf(document.sha256), marks), _PDF, name)


@pages.get("/documents/<sha256>/pages/<number>")
def picture(services: Services, request: Request, sha256: str, number: str) -> Reply:
    document = open_document(request, sha256).document
    if document.reading_key is None:  # only a file that passed intake's limits is drawn
        raise NotFoundError(sha256)
    pdf, box = services.pdf(document.sha256), _box(request.query["box"])
    return picture_reply(
        page_picture(pdf, whole_number(number), box, whole=bool(request.query["whole"]))
    )


def _box(text: str) -> Box | None:
    if found := _BOX.fullmatch(text):
        left, bottom, right, top = map(float, found.groups())
        return left, bottom, right, top
    return None
