"""The values that the parse output and the database accept."""

from enum import StrEnum


class EventGender(StrEnum):
    WOMEN = "women"
    MEN = "men"
    MIXED = "mixed"


class Gender(StrEnum):
    FEMALE = "female"
    MALE = "male"


class Stroke(StrEnum):
    FREESTYLE = "freestyle"
    BACKSTROKE = "backstroke"
    BREASTSTROKE = "breaststroke"
    BUTTERFLY = "butterfly"
    INDIVIDUAL_MEDLEY = "individual_medley"
    FREESTYLE_RELAY = "freestyle_relay"
    MEDLEY_RELAY = "medley_relay"
    BACKSTROKE_RELAY = "backstroke_relay"
    BREASTSTROKE_RELAY = "breaststroke_relay"
    BUTTERFLY_RELAY = "butterfly_relay"


class Course(StrEnum):
    LONG_METRES = "lcm"
    SHORT_METRES = "scm"
    SHORT_YARDS = "scy"
    UNKNOWN = "unknown"


class Round(StrEnum):
    HEATS = "heats"
    SEMIFINAL = "semifinal"
    FINAL = "final"
    TIMED_FINAL = "timed_final"
    SWIM_OFF = "swim_off"
    UNKNOWN = "unknown"


class Status(StrEnum):
    VALID = "valid"
    DID_NOT_START = "dns"
    DID_NOT_FINISH = "dnf"
    DISQUALIFIED = "dsq"
    SCRATCH = "scratch"
    UNKNOWN = "unknown"


class NameOrder(StrEnum):
    FAMILY_GIVEN = "family_given"  # `Surname, Given`
    GIVEN_FAMILY = "given_family"  # as printed, where the page does not mark the surname


class Method(StrEnum):
    """How a report was got from its file, which says how far it can be trusted."""

    TEXT = "text"  # from the words on printed pages
    OCR = "ocr"  # from pictures of pages
    STRUCTURED = "structured"  # from the meet's own export
    CURATED = "curated"  # by another tool, or by hand


USUAL_LEGS = 4
LEGS = range(2, 13)
GENDER_OF_EVENT: dict[str, str] = {EventGender.WOMEN: Gender.FEMALE, EventGender.MEN: Gender.MALE}
COURSE_IN_EVENT_NAME: dict[str, str] = {
    Course.LONG_METRES: "LC Meter",
    Course.SHORT_METRES: "SC Meter",
    Course.SHORT_YARDS: "SC Yard",
}
