"""What every export is written from."""

import re
from typing import NamedTuple

from compuerta.errors import UsageError
from compuerta.messages import message
from compuerta.results.queries.meets import LoadedMeet
from compuerta.results.queries.registrations import Registration
from compuerta.results.queries.swims import EventResults

_NATION_OF_GOVERNING_BODY = {"fchmn": "CHI"}


class Particulars(NamedTuple):
    """Lenex asks for these, and few results state them."""

    city: str = ""
    nation: str = ""
    email: str = ""  # of whoever sends the file
    venue: str = ""

    @classmethod
    def of(
        cls, meet: LoadedMeet, city: str = "", nation: str = "", email: str = ""
    ) -> "Particulars":
        if not re.fullmatch("([A-Za-z]{3})?", nation := nation.strip()):
            raise UsageError(message("export.bad_nation", nation=nation))
        if not re.fullmatch(r"([^@\s]+@[^@\s]+)?", email := email.strip()):
            raise UsageError(message("export.bad_email", email=email))
        usual = _NATION_OF_GOVERNING_BODY.get(meet.governing_body_code or "", "")
        return cls(
            city.strip() or meet.city or "", nation.upper() or usual, email, meet.venue or ""
        )


class ExportedMeet(NamedTuple):
    meet: LoadedMeet
    results: EventResults
    particulars: Particulars
    registered: dict[int, Registration] | None = None  # by athlete, and only for a steward
