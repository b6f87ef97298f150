"""Lenex 3, the XML that Splash, EasyWk and most European programs export."""

from compuerta.results.formats.refusals import not_results
from compuerta.results.formats.structured.assembly import assemble
from compuerta.results.formats.structured.lenex.elements import scan
from compuerta.results.formats.structured.lenex.meet import MeetReader
from compuerta.results.model.report import Report

_PROGRAMS = ("splash", "easywk", "compuerta")


def read_lenex(content: bytes) -> Report:
    file = scan(content)
    readers: list[MeetReader] = []
    for meet in file.meets:
        if (reader := MeetReader(meet, part=len(readers))).read():
            readers.append(reader)
    if not readers:
        is_entered = any(meet.athletes for meet in file.meets)
        raise not_results("entry_list" if is_entered else "invitation" if file.meets else "records")
    return assemble(
        next((known for known in _PROGRAMS if known in file.constructor.lower()), ""),
        [reader.meet for reader in readers],
        [listing for reader in readers for listing in reader.listings()],
        [line for reader in readers for line in reader.unread],
    )
