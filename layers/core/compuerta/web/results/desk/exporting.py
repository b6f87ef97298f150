"""A steward's Lenex export, which holds birth dates and licences."""

from compuerta.results.exports import FORMATS, file_name_of, meet_to_export
from compuerta.results.exports.lenex.gaps import gaps_in
from compuerta.results.queries.meets import find_meet
from compuerta.web.access import Access
from compuerta.web.pages import Pages
from compuerta.web.problems import existing
from compuerta.web.replies import Reply
from compuerta.web.request import Request, whole_number
from compuerta.web.results.services import Services

pages = Pages()


@pages.get("/meets/<meet_id>/lenex", Access.REVIEWER)
def lenex(services: Services, request: Request, meet_id: str) -> Reply:
    """Says what the file would lack. Once its form is sent, it is the file."""
    meet, query = existing(find_meet(request.db, whole_number(meet_id))), request.query
    given = (query["city"], query["nation"], query["email"])
    exported = meet_to_export(request.db, meet.id, *given, is_private=True)
    if not any(given):
        return request.render("desk/lenex.html", exported=exported, gaps=gaps_in(exported))
    chosen = FORMATS["lenex"]
    name = file_name_of(meet, chosen)
    return services.transfers.send(chosen.write(exported), chosen.content_type, name)
