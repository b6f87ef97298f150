"""How many sound PDFs the gates pass, and how many spoiled ones they let through.

    python -m benchmarks.gates PDF_OR_FOLDER...               the pass rate, and each file's reason
    python -m benchmarks.gates --spoil 3 PDF_OR_FOLDER...     three seeded rounds of every spoiling

Files are judged under a scope with no settings. Those that pass are spoiled, one way at a time. A
spoiled file is read right if it gives the sound one's rows. Re-saving needs `gs` and `pdftocairo`.
"""

import argparse
import random
from collections import Counter
from pathlib import Path

from pypdfium2 import PdfDocument

from benchmarks.spoiling.reading import Judged, judge
from benchmarks.spoiling.spoils import ONCE, SPOILS

NOT_ONE_MEETS_RESULTS = ("several_meets", "not_results", "scanned")
OUTCOMES = ("read right", "blocked", "no trace", "missed")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--spoil", metavar="ROUNDS", type=int, default=0)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=SPOILS, action="append")
    parser.add_argument("--most-pages", type=int, default=3000, help="leave out longer files")
    args = parser.parse_args()
    files = [f for p in args.paths for f in (sorted(p.rglob("*.pdf")) if p.is_dir() else [p])]
    short = [file for file in files if len(PdfDocument(file)) <= args.most_pages]
    judged = [judge(file.name, file.read_bytes()) for file in short]
    print_pass_rate(judged)
    sound = [one for one in judged if not one.blockers]
    if args.spoil:
        print_outcomes({k: spoil(k, sound, args.spoil, args.seed) for k in args.only or SPOILS})


def print_pass_rate(judged: list[Judged]) -> None:
    for one in judged:
        if one.blockers:
            print(f"{one.name}: {', '.join(sorted(one.blockers))}")
    of_one_meet = [one for one in judged if one.blockers.isdisjoint(NOT_ONE_MEETS_RESULTS)]
    passed = sum(one.blockers <= {"competition_name_missing"} for one in of_one_meet)
    print(f"\n{passed} of {len(of_one_meet)} files of one meet pass, or lack only their name")
    reports = [one.report for one in of_one_meet]
    courses = Counter(r.events[swim.event_name].course for r in reports for swim in r.swims)
    print(f"{courses['unknown']:,} of their {courses.total():,} swims have no course\n")


def spoil(kind: str, sound: list[Judged], rounds: int, seed: int) -> Counter[str]:
    outcomes: Counter[str] = Counter()
    for original in sound:
        for round_ in range(1 if kind in ONCE else rounds):
            luck = random.Random(f"{seed} {round_} {kind} {original.name}")
            if spoiled := SPOILS[kind](original, luck, sound):
                now = judge(original.name, spoiled.pdf, spoiled.as_printed)
                if now.blockers:
                    outcomes["blocked"] += 1
                elif not (difference := now.difference_from(original)):
                    outcomes["read right"] += 1
                elif not spoiled.leaves_a_trace:
                    outcomes["no trace"] += 1
                else:
                    outcomes["missed"] += 1
                    print(f"{kind}: {original.name}: {spoiled.what}: {difference}", flush=True)
    return outcomes


def print_outcomes(by_kind: dict[str, Counter[str]]) -> None:
    total = sum(by_kind.values(), Counter())
    print(f"\n{'':16}" + "".join(f"{outcome:>12}" for outcome in OUTCOMES))
    for kind, outcomes in (by_kind | {"all": total}).items():
        print(f"{kind:16}" + "".join(f"{outcomes[outcome]:12}" for outcome in OUTCOMES))
    safe = total["read right"] + total["blocked"]
    if total:
        print(f"\nRead right or blocked: {safe / total.total():.1%} of all,", end=" ")
        print(f"{safe / max(safe + total['missed'], 1):.1%} of those that leave a trace")


if __name__ == "__main__":
    main()
