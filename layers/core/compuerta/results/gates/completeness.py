"""Gates on the document as a whole: is it all there?"""

import re

from compuerta.messages import Message, catalogue, message
from compuerta.results.gates.subject import Flags, Subject
from compuerta.results.model.canon import Course
from compuerta.results.model.report import UnreadLine

_EVENT_HEADER = re.compile(r"(?:\bevento?\b|^\W*#\s*\d)(.*)", re.IGNORECASE)
_RELAY = re.compile(r"\b(?:relay|relevo)", re.IGNORECASE)


def competition_name_missing(subject: Subject) -> Flags:
    if not (subject.has_competition_id or all(meet.name for meet in subject.report.meets)):
        yield None, ""


def several_meets(subject: Subject) -> Flags:
    if subject.report.later_meets:
        yield None, "; ".join(meet.name for meet in subject.report.meets)


def missing_pdf_sha256(subject: Subject) -> Flags:
    report = subject.report
    if (report.pdf_name or report.parser_version) and not report.pdf_sha256:
        yield None, ""


def no_events(subject: Subject) -> Flags:
    if not subject.report.events:
        yield None, ""


def no_results(subject: Subject) -> Flags:
    if not subject.report.swims:
        yield None, ""


def too_many_unread_lines(subject: Subject) -> Flags:
    report = subject.report
    if report.swims and len(report.unread) / len(report.swims) > subject.profile.max_unread_ratio:
        yield from unread_lines(subject)


def unread_lines(subject: Subject) -> Flags:
    return ((line, why_unread(line)) for line in subject.report.unread)


def unread_relay_header(subject: Subject) -> Flags:
    for line in subject.report.unread:
        if (header := _EVENT_HEADER.search(line.text)) and _RELAY.search(header[1]):
            yield line, why_unread(line)


def unknown_course(subject: Subject) -> Flags:
    return ((e, "") for e in subject.report.events.values() if e.course == Course.UNKNOWN)


def unknown_year(subject: Subject) -> Flags:
    if any(meet.year is None for meet in subject.report.meets):
        yield None, ""


def why_unread(line: UnreadLine) -> Message | str:
    code = f"unread.{line.reason}"
    return message(code) if code in catalogue()["en"] else line.reason
