"""A steward's Lenex export, which holds birth dates and licences."""

from compuerta.results.exports import FORMATS, file_name_of, meet_to_export
from compuerta.results.exports.lenex.gaps import gaps_in
from compuerta.results.exports.meet import ExportedMeet
from compuerta.results.queries.meets import find_meet
from compuerta.web.pages import Pages
from compuerta.web.problems import existing
from compuerta.web.replies import Reply
from compuerta.web.request import Request, whole_number
from compuerta.web.results.services import Services

pages = Pages()


@pages.get("/meets/<meet_id>/lenex")
def gaps(services: Services, request: Request, meet_id: str) -> Reply:
    exported = _exported(request, meet_id)
    return request.render("desk/lenex.html", exported=exported, gaps=gaps_in(exported))


@pages.post("/meets/<meet_id>/lenex")
def download(services: Services, request: Request, meet_id: str) -> Reply:
    given = (request.form[name] for name in ("city", "nation", "email"))
    exported, lenex = _exported(request, meet_id, *given), FORMATS["lenex"]
    name = file_name_of(exported.meet, lenex)
    return services.transfers.send(lenex.write(exported), lenex.content_type, name)


def _exported(request: Request, meet_id: str, *given: str) -> ExportedMeet:
    meet = existing(find_meet(request.db, whole_number(meet_id)))
    return meet_to_export(request.db, meet.id, *given, is_private=True)
