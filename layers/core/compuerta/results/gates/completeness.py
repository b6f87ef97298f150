"""Gates on the document as a whole: is it all there?"""

import re

from compuerta.results.canon import Course
from compuerta.results.gates.subject import Flags, Subject

_EVENT_HEADER = re.compile(r"(?:\bevento?\b|^\W*#\s*\d)(.*)", re.IGNORECASE)
_RELAY = re.compile(r"\b(?:relay|relevo)", re.IGNORECASE)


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
    return ((line, line.reason) for line in subject.report.unread)


def unread_relay_header(subject: Subject) -> Flags:
    for line in subject.report.unread:
        if (header := _EVENT_HEADER.search(line.text)) and _RELAY.search(header[1]):
            yield line, line.reason


def unknown_course(subject: Subject) -> Flags:
    return ((e, "") for e in subject.report.events.values() if e.course == Course.UNKNOWN)


def unknown_year(subject: Subject) -> Flags:
    if subject.report.meet.year is None:
        yield None, ""
