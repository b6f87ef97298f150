"""How fast each page answers, over HTTP, with a million results stored.

    python -m benchmarks.pages PDF [--keep DIR] [--cpu]

The stored meets are shaped like PDF's. A fifth go through the real loader, which takes some
minutes, and the rest are copies of those. With `--keep`, a later run reuses them. Each request
opens its own database connection.
"""

import argparse
import hashlib
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import httpx

from benchmarks.pages_copies import multiply_meets
from benchmarks.stored_meets import store_meets
from compuerta.local.postgres import private_cluster
from compuerta.local.web_server import serving
from compuerta.platform.database import Connection, connect, scalar
from compuerta.platform.migrations import migrate
from compuerta.platform.store import FolderStore, ObjectStore
from compuerta.results.formats.registry import parse_file
from compuerta.results.lifecycle.approve import approve
from compuerta.results.lifecycle.load import load_document
from compuerta.results.lifecycle.receive import Origin, parse_document, receive_file
from compuerta.results.lifecycle.state import check_document
from compuerta.results.model.report import Report
from compuerta.results.model.rows import locate_rows
from compuerta.results.model.states import Relation
from compuerta.results.queries.age_groups import age_groups
from compuerta.results.queries.coverage import coverage
from compuerta.results.queries.meets import events_of
from compuerta.results.queries.races import Race
from compuerta.web.replies import address
from compuerta.web.results.site import laptop_application

TARGET_MS, EXPORT_TARGET_MS = 100, 200
COPIES = 4
SCOPE = "fchmn_local"
BASELINE = "a page that does not exist"


def receive(db: Connection, store: ObjectStore, pdf: bytes) -> str:
    sha256 = receive_file(db, store, pdf, Origin("meet.pdf", scope=SCOPE)).sha256
    parse_document(db, store, sha256)
    return check_document(db, store, sha256).sha256


def fill(db: Connection, store: ObjectStore, pdf: bytes, report: Report, meets: int) -> None:
    """The stored meets, the PDF itself, and a revision of it that waits."""
    store_meets(db, store, report, meets // (COPIES + 1), athletes=100_000)
    multiply_meets(db, COPIES)
    sha256 = receive(db, store, pdf)
    approve(db, store, sha256, "benchmark", relation=Relation.SEPARATE)
    load_document(db, store, sha256)
    receive(db, store, pdf + b"\n")


def addresses(db: Connection, pdf: bytes, report: Report) -> dict[str, Callable[[], str]]:
    """For each page, a way to draw one of its addresses."""
    pick = random.Random(1).choice

    def column(query: str) -> list[object]:
        return [value for (value,) in db.execute(query)]

    loaded, waiting = (f"/documents/{hashlib.sha256(p).hexdigest()}" for p in (pdf, pdf + b"\n"))
    meets, clubs = column("SELECT id FROM core.competition"), column("SELECT id FROM core.club")
    athletes = column("SELECT athlete_id FROM core.result WHERE id % 997 = 0")
    names = column("SELECT full_name FROM core.athlete WHERE id % 97 = 0")
    printed = column("SELECT result_id FROM core.provenance WHERE pdf_name = 'meet.pdf' LIMIT 999")
    rows, covered, events = list(locate_rows(report)), coverage(db), events_of(db, max(meets))
    years, every_race = covered.seasons(), [race.key for race in covered.races()]
    groups = ["", *(group.label for group in age_groups(db, covered)[SCOPE, False])]
    swum = (report.events[swim.event_name] for swim in report.swims)
    busiest = statistics.mode(Race(e.course, e.stroke, e.distance).key for e in swum)
    relay = next(race.key for race in covered.races() if race.is_relay)
    entered = column("""SELECT club_id || '/meets/' || competition_id FROM core.individual_swim
        WHERE result_id % 997 = 0""")
    (veteran,) = column("SELECT athlete_id FROM core.result GROUP BY 1 ORDER BY -count(*) LIMIT 1")

    def picture() -> str:
        spot = pick(report.swims).spot
        return address(f"{waiting}/pages/{spot.page}", box=",".join(map("{:.1f}".format, spot.box)))

    def filtered(path: str, **filters: object) -> str:
        return address(path, gender=pick(["women", "men"]), **filters)

    def under(kind: str, ids: list[object], *parts: str) -> dict[str, Callable[[], str]]:
        return {
            f"API: {kind[:-1]}'s {part}": lambda part=part: f"/api/{kind}/{pick(ids)}/{part}"
            for part in parts
        }

    def published(root: str, every_season: str | None) -> dict[str, Callable[[], str]]:
        """What the site and the API both answer."""
        rankings = f"{root}/rankings"
        search = "/api/athletes" if root == "/api" else "/results/search"
        return {
            "meets": lambda: "/api/meets" if root == "/api" else root,
            "meet": lambda: f"{root}/meets/{pick(meets)}",
            "race": lambda: f"{root}/meets/{pick(meets)}/races/{pick(events).race}",
            "athlete": lambda: f"{root}/athletes/{pick(athletes)}",
            "athlete with most swims": lambda: f"{root}/athletes/{veteran}",
            "club": lambda: f"{root}/clubs/{pick(clubs)}",
            "club at a meet": lambda: f"{root}/clubs/{pick(entered)}",
            "search by name": lambda: address(search, q=pick(names)),
            "search by one letter": lambda: address(search, q=pick("acmr")),
            "ranking of a season": lambda: filtered(
                rankings, race=pick(every_race), season=pick(years), age_group=pick(groups)
            ),
            "ranking of all time, busiest race": lambda: filtered(
                rankings, race=busiest, season=every_season
            ),
            "ranking of all time, relay": lambda: address(
                rankings, race=relay, gender="mixed", season=every_season
            ),
            "records": lambda: filtered(f"{root}/records", scope=SCOPE),
            "a record's history": lambda: f"{root}/records/{SCOPE}/men-{busiest}",
            "standings of a season": lambda: address(
                f"{root}/standings", scope=SCOPE, season=pick(years)
            ),
        }

    return {
        BASELINE: lambda: "/nowhere",
        "queue": lambda: "/queue",
        "every document": lambda: "/documents",
        "document, loaded": lambda: loaded,
        "document, with its revision diff": lambda: waiting,
        "document: events": lambda: f"{waiting}/events",
        "document: one event": lambda: address(f"{waiting}/event", name=pick(rows).event_name),
        "document: one row": lambda: f"{waiting}/rows/{pick(rows).handle}",
        "document: athletes, waiting": lambda: f"{waiting}/people",
        "document: athletes, loaded": lambda: f"{loaded}/people",
        "document: history": lambda: f"{loaded}/history",
        "picture of a line": picture,
        **published("/results", every_season="all"),
        "a time's line": lambda: f"/results/lines/swim/{pick(printed)}",
        "export as Lenex": lambda: f"/results/meets/{pick(meets)}/export/lenex",
        "export as Excel": lambda: f"/results/meets/{pick(meets)}/export/xlsx",
        "export as CSV": lambda: f"/results/meets/{pick(meets)}/export/csv",
        **{f"API: {name}": draw for name, draw in published("/api", every_season=None).items()},
        **under("meets", meets, "races", "standings", "records"),
        **under("athletes", athletes, "swims", "times", "ranks", "records"),
        **under("clubs", clubs, "meets", "athletes"),
        "API: every athlete": lambda: f"/api/athletes?page={pick(range(1, 1000))}",
        "API: every club": lambda: "/api/clubs",
        "API: every record": lambda: "/api/records",
        "API: scopes": lambda: "/api/scopes",
        "API: races": lambda: "/api/races",
        "API: its description": lambda: "/api/openapi.json",
    }


class ProcessorClock:
    """Seconds of CPU used by this process, and by PostgreSQL for its connections. Linux only."""

    def __init__(self) -> None:
        self._in_database = 0.0

    def __call__(self) -> float:
        return time.process_time() + self._in_database

    @contextmanager
    def connect(self, url: str) -> Iterator[Connection]:
        with connect(url) as db:
            yield db
            used = Path(f"/proc/{db.info.backend_pid}/schedstat").read_text().split()[0]
            self._in_database += int(used) / 1e9


def milliseconds(client: httpx.Client, path: str, clock: Callable[[], float]) -> float:
    start = clock()
    reply = client.get(path)
    assert reply.status_code == (404 if path == "/nowhere" else 200), path
    return 1000 * (clock() - start)


def measure(
    url: str, pages: dict[str, Callable[[], str]], requests: int, clock: Callable[[], float]
) -> None:
    """Pages take turns, so that none finds its own last request still cached."""
    times: dict[str, list[float]] = {name: [] for name in pages}
    with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
        for _ in range(requests + 1):
            for name, draw in pages.items():
                times[name].append(milliseconds(client, draw(), clock))
    print(f"{'page':40}{'first':>8}{'median':>8}{'p95':>8}  (ms)")
    for name, (first, *taken) in times.items():
        p95 = statistics.quantiles(taken, n=20, method="inclusive")[-1]
        target = EXPORT_TARGET_MS if "export" in name else TARGET_MS
        over = "  over the target" if p95 > target else ""
        print(f"{name:40}{first:8.0f}{statistics.median(taken):8.0f}{p95:8.0f}{over}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pdf", type=Path)
    parser.add_argument("--meets", type=int, default=820, help="stored, each the size of PDF's")
    parser.add_argument("--requests", type=int, default=60, help="for each page")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="holds the database between runs")
    parser.add_argument("--only", default="", help="time the pages whose name holds this")
    parser.add_argument("--cpu", action="store_true", help="count CPU time, on a busy machine")
    args = parser.parse_args()
    pdf = args.pdf.read_bytes()
    report = parse_file(pdf, args.pdf.name)
    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep or Path(scratch)
        with private_cluster(folder / "pg") as cluster, connect(cluster) as db:
            store = FolderStore(folder / "bucket")
            if migrate(db, "results"):
                fill(db, store, pdf, report, args.meets)
            stored = [scalar(db, f"SELECT count(*) FROM core.{t}") for t in ("result", "athlete")]
            print("Stored: {:,} results, {:,} athletes".format(*stored))
            pages = {n: draw for n, draw in addresses(db, pdf, report).items() if args.only in n}
            cpu = ProcessorClock()
            clock, opening = (cpu, cpu.connect) if args.cpu else (time.perf_counter, connect)
            # No page that is timed touches the bucket's events or the state machine.
            application = laptop_application(partial(opening, cluster), store, "", "", "ana")
            with serving(application) as url:
                measure(url, pages, args.requests, clock)


if __name__ == "__main__":
    main()
