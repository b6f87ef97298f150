"""A meet as Lenex 3: zipped XML. What is written for facts that a PDF lacks is in the docs."""

import io
import zipfile
from importlib.metadata import PackageNotFoundError, version

from lxml import etree
from lxml.etree import _Element as Element

from compuerta.messages import in_english
from compuerta.results.exports.lenex import values
from compuerta.results.exports.lenex.clubs import Clubs
from compuerta.results.exports.lenex.elements import add, child
from compuerta.results.exports.lenex.events import add_event
from compuerta.results.exports.lenex.gaps import gaps_in
from compuerta.results.exports.lenex.programme import Race, races_of
from compuerta.results.exports.meet import ExportedMeet
from compuerta.results.formats.structured.lenex import extensions

_UNKNOWN_CITY = "?"
_NO_EMAIL = "nobody@compuerta.invalid"  # importers require one, and no mail can reach this
_CAVEAT = "A birthdate of 1 January stands for its year, which may be off by one."


def to_lenex(exported: ExportedMeet) -> bytes:
    given, races = exported.particulars, races_of(exported)
    root = etree.Element("LENEX", version="3.0")
    root.append(etree.Comment(" ".join(["", _CAVEAT, *map(in_english, gaps_in(exported)), ""])))
    holder = exported.meet.governing_body_name or "Compuerta"
    constructor = add(
        root, "CONSTRUCTOR", name="Compuerta", registration=holder, version=_version()
    )
    add(constructor, "CONTACT", name=holder, email=given.email or _NO_EMAIL)
    days = exported.meet.start_date, exported.meet.end_date
    courses = {race.event.course for race in races}
    meet = add(
        add(root, "MEETS"),
        "MEET",
        {extensions.DAYS: " ".join(str(day) for day in days if day) or None},
        name=exported.meet.name,
        city=given.city or _UNKNOWN_CITY,
        nation=given.nation or None,
        course=values.COURSES.get(exported.meet.course) if courses <= {*values.COURSES} else None,
    )
    if given.venue:
        add(meet, "POOL", name=given.venue)
    sessions, clubs = add(meet, "SESSIONS"), Clubs(add(meet, "CLUBS"), exported.registered)
    events: dict[object, Element] = {}
    for race in races:
        if (key := (race.event.day, race.event.course)) not in events:  # an event has no course
            events[key] = child(_add_session(sessions, exported, race), "EVENTS")
        add_event(events[key], race, clubs)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        xml = etree.tostring(root, xml_declaration=True, encoding="UTF-8", pretty_print=True)
        archive.writestr(zipfile.ZipInfo("results.lef"), xml, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def _version() -> str:
    try:
        return version("compuerta")
    except PackageNotFoundError:  # the layer holds the library without installing it
        return "layer"


def _add_session(sessions: Element, exported: ExportedMeet, race: Race) -> Element:
    meet, day, course = exported.meet, race.event.day, values.COURSES.get(race.event.course)
    return add(
        sessions, "SESSION", {extensions.UNDATED: None if day else "true"},
        number=len(sessions) + 1, date=day or meet.start_date, course=course,
    )  # fmt: skip
