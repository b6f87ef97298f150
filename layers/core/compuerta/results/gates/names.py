"""Gates on names: only a person's or a club's own may reach the database."""

import re
from collections import Counter
from collections.abc import Iterator

from compuerta.names.folding import fold
from compuerta.results.gates.subject import Flags, Subject
from compuerta.results.model.canon import NameOrder
from compuerta.results.model.report import Athlete, Club, Swim

# What an accent leaves when it is read as a letter of its own, and spelling does not allow. A
# vowel before an accented one is not enough: Raúl, Efraín, León, Noé and Joaquín are all right.
_ACCENT_RESIDUE = re.compile(
    r"""
      a[áàâã] | e[éèê] | i[íì] | o[óòôõ] | u[úü]    # a letter, then itself accented: Muüller
    | [áéíóú]{2}                                    # two stresses in a row: Lucíá
    | [nñ]ñ | ñn | ñ\s+ñ | n\s+(?-i:ñ)              # the tilde apart from its n: Yañ ñez
    | (?<!\S)(?-i:[áíóúñ]|é\w)                      # the tail of a word, cut off: Chaco ín
    | (?<=\w)oá(?!iz|i?s?\b)                        # Goámez, but not Eloá, Joás or Loáiza
    | (?<=\w{3})oé[^\W_aeiou][aeiou]                # Veroénica, but not Noémie
    | (?<=\w)(?:[eo]í|aí(?!nez)|aé|eá)[^\W_aeiouñ]+ez\b  # Loípez: no patronymic has a hiatus there
    | (?<=\w{3})eí\b                                # Joseí
    """,
    re.IGNORECASE | re.VERBOSE,
)
_ADDRESS = r"\bwww\b|\bhttps?\b|://"
_WEB_RESIDUE = re.compile(
    rf"(?i:{_ADDRESS}|@|\w\.(?:com|org|net|info|gov|gob|edu)\b)|\w\w\.[a-z]{{2,4}}\b"
)
_HEADINGS = r"""
      \d[:.,]\d\d\b | (?<![\w(])\d\)                # a time; a leg's number
    | (?i:\b(?:evento?|page|página)\s+\d | hy-tek | meet\ manager)
    | (?i:\b(?:seed|finals?|prelim)\ time\b | \btiempo\ (?:de|para)\b | \b[ls]c\ meter)
    | (?i:\bname\ age\b | \bage\ team\b | \bnombre\ edad\b)
"""
_OVERLAP = re.compile(rf"[()\[\]] | \b[MWF]\d\d?\b | {_HEADINGS}", re.VERBOSE)
_CLUB_RESIDUE = re.compile(rf"(?i:{_ADDRESS}) | {_HEADINGS}", re.VERBOSE)
_LOST_GLYPH = re.compile(r"\ufffd|\(cid:\d+\)")


def _people_matching(subject: Subject, pattern: re.Pattern[str]) -> Flags:
    found = {name: pattern.search(name) for name in {person.name for person in subject.people()}}
    return ((person, match[0]) for person in subject.people() if (match := found[person.name]))


def accent_residue(subject: Subject) -> Flags:
    return _people_matching(subject, _ACCENT_RESIDUE)


def web_residue(subject: Subject) -> Flags:
    return _people_matching(subject, _WEB_RESIDUE)


def overlap_residue(subject: Subject) -> Flags:
    return _people_matching(subject, _OVERLAP)


def unreadable_glyph(subject: Subject) -> Flags:
    yield from _people_matching(subject, _LOST_GLYPH)
    yield from ((row, club) for row, club, final in _clubs(subject) if _LOST_GLYPH.search(final))
    if _LOST_GLYPH.search(subject.report.meet.name):
        yield None, subject.report.meet.name


def name_order(subject: Subject) -> Flags:
    if subject.report.name_order != NameOrder.GIVEN_FAMILY:
        for person in subject.people():
            surname, _, given = person.name.partition(",")
            if person.name and not (surname.strip() and given.strip()):
                yield person, ""


def club_residue(subject: Subject) -> Flags:
    names = {final for _, _, final in _clubs(subject)}
    spoiled = {name for name in names if _ACCENT_RESIDUE.search(name) or _CLUB_RESIDUE.search(name)}
    return ((row, club) for row, club, final in _clubs(subject) if final in spoiled)


def club_alias_applied(subject: Subject) -> Flags:
    changed = {club: (row, final) for row, club, final in _clubs(subject) if club != final}
    return ((row, f"{club} → {final}") for club, (row, final) in changed.items())


def relay_club_inferred(subject: Subject) -> Flags:
    return ((t, t.club) for t in subject.report.relays() if t.club_is_inferred or not t.club)


def namesakes_in_one_race(subject: Subject) -> Flags:
    swims = subject.report.individual_swims()
    keys = [(s.event_name, fold(s.name), fold(s.club), s.birth_year) for s in swims]
    entries = Counter(keys)
    return ((s, s.time_text) for s, key in zip(swims, keys, strict=True) if entries[key] > 1)


def _clubs(subject: Subject) -> Iterator[tuple[Swim | Athlete | Club, str, str]]:
    """Each row with a club, the club as printed, and the name that would be stored."""
    report = subject.report
    members: list[Swim | Athlete] = [*report.swims, *report.athletes_without_swims]
    printed = {member.club for member in members}
    rows: list[tuple[Swim | Athlete | Club, str]] = [(member, member.club) for member in members]
    rows += [(club, club.name) for club in report.club_details if club.name not in printed]
    return ((row, club, subject.club_aliases.get(fold(club), club)) for row, club in rows)
