"""PDFs from a browser. They land in `incoming/`, like any other."""

from compuerta.results.drivers.step_functions import inbox
from compuerta.results.formats.registry import require_size_within_limit
from compuerta.results.lifecycle.receive import Origin
from compuerta.results.model.scopes import scope_name
from compuerta.web.access import Access
from compuerta.web.pages import Pages
from compuerta.web.problems import NotFoundError
from compuerta.web.replies import Reply, json_reply
from compuerta.web.request import Fields, Request
from compuerta.web.results.desk.opening import open_document
from compuerta.web.results.services import Services
from compuerta.web.results.transfers import DIRECT_UPLOAD_PATH

_LONGEST_NAME = 200  # at four bytes a character, still within S3's 1,024 for a key

pages = Pages()
direct = Pages()  # on a laptop only


@pages.post("/uploads")
def issue_ticket(services: Services, request: Request) -> Reply:
    size = request.form.number("size") or 0
    require_size_within_limit(size)
    return json_reply(services.transfers.ticket(_origin(request.form), size)._asdict())


@direct.route("PUT", DIRECT_UPLOAD_PATH, Access.REVIEWER)
def receive_content(bucket: str, request: Request) -> Reply:
    inbox.drop(bucket, request.body, _origin(request.query))
    return json_reply({})


@pages.get("/documents/<sha256>/progress")
def progress(services: Services, request: Request, sha256: str) -> Reply:
    try:
        opened = open_document(request, sha256)
    except NotFoundError:  # the browser knows the checksum before the state machine does
        return json_reply({"label": request.words("state.downloaded"), "tone": "", "moving": True})
    label = request.words.label("state", opened.stage)
    return json_reply({"label": label, "tone": opened.tone, "moving": opened.is_moving})


def _origin(fields: Fields) -> Origin:
    name = "".join(filter(str.isprintable, fields["name"]))[-_LONGEST_NAME:].lstrip(".")
    return Origin(name or "upload.pdf", scope=fields["scope"] and scope_name(fields["scope"]))
