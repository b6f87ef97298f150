"""Finds the clubs that one meet prints under two names, such as a code for relays. Pure."""

from collections import Counter, defaultdict
from itertools import combinations

from compuerta.results.catalog.athletes.identity import Identity, identity_of
from compuerta.results.catalog.athletes.marks import could_be_one, plain_name
from compuerta.results.catalog.clubs.likeness import are_alike, fuller_name
from compuerta.results.model.report import Report


def names_of_one_club(report: Report) -> dict[str, str]:
    """The fuller name of each club whose swimmers show that it has two."""
    members: dict[str, set[Identity]] = defaultdict(set)
    for swim in report.swims:
        for person in (swim.legs if swim.is_relay else [swim]) if swim.club else []:
            members[swim.club].add(identity_of(person, swim.club))
    shared = _swimmers_in_common(members)
    with_races = {swim.club for swim in report.individual_swims()}
    with_relays = {team.club for team in report.relays()}
    renamed: dict[str, str] = {}
    taken: set[str] = set()
    for pair, count in shared.most_common():
        is_for_relays_only = not with_races.issuperset(pair)
        # A team made up from several clubs is none of them, and nor is one that borrows swimmers.
        is_borrowed = is_for_relays_only and with_relays.issuperset(pair)
        elsewhere = max((n for p, n in shared.items() if p != pair and {*p} & {*pair}), default=0)
        is_most = count >= 2 and 2 * count >= min(len(members[club]) for club in pair)
        is_shown = (is_most and count > 2 * elsewhere) or (is_for_relays_only and are_alike(*pair))
        if is_shown and not is_borrowed and taken.isdisjoint(pair):
            taken.update(pair)
            renamed |= {name: fuller_name(*pair) for name in pair if name != fuller_name(*pair)}
    return renamed


def _swimmers_in_common(members: dict[str, set[Identity]]) -> Counter[tuple[str, str]]:
    namesakes = defaultdict(list)
    for club in sorted(members):
        for person in members[club]:
            namesakes[plain_name(person.full_name)].append(person)
    shared: Counter[tuple[str, str]] = Counter()
    for people in namesakes.values():
        pairs = (pair for pair in combinations(people, 2) if could_be_one(*pair))
        shared.update(sorted({(a.club, b.club) for a, b in pairs if a.club != b.club}))
    return shared
