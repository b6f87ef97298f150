import time
from datetime import UTC, datetime, timedelta

import pytest

from compuerta.errors import CompuertaError
from compuerta.local import drop_folder
from compuerta.local.background import background_work
from compuerta.local.drop_folder import DropFolder
from compuerta.local.schedules import Schedules
from compuerta.results.drivers.step_functions import inbox
from compuerta.results.store.documents import list_documents
from tests.batch.project import manifest_of
from tests.discovery.site import listing, meet, sha256
from tests.discovery.stewards import configure


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def files_in(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_documents_arrive_from_the_schedule_the_folder_and_a_manifest(
    pipeline, site, tmp_path, monkeypatch, home
):
    monkeypatch.setattr(drop_folder, "QUIET_SECONDS", 0.02)
    site.pages = {"/": listing("1.pdf"), "/1.pdf": meet(1), "/3.pdf": meet(3)}
    configure(site)
    with background_work(pipeline.stack, tmp_path / "drop"):
        (tmp_path / "drop/2.PDF").write_bytes(meet(2))
        entry = {"source_url": f"{site.url}/3.pdf", "pdf": "3.pdf"}
        (tmp_path / "drop/old.jsonl").write_bytes(manifest_of(entry))
        wait_until(lambda: len(list_documents(pipeline.db, ["validated"])) == 3)
        wait_until((home / "buckets/results/summaries/old.json").exists)
    assert files_in(tmp_path / "drop").keys() == {"taken/2.PDF", "taken/old.jsonl"}


def test_each_schedule_fires_at_the_start_and_then_when_due(pipeline, monkeypatch):
    fired = []
    monkeypatch.setattr(pipeline.stack, "fire", fired.append)
    schedules, start = Schedules(pipeline.stack), datetime.now(UTC)
    firings = []
    for minutes in (0, 29, 30, 5000):
        schedules.fire_due(start + timedelta(minutes=minutes))
        firings.append(sorted(name[:5] for name in fired))
        fired.clear()
    assert firings == [["Disco", "Sweep"], [], ["Sweep"], ["Disco", "Sweep"]]


def test_a_file_is_taken_only_when_whole_and_is_never_lost(pipeline, tmp_path, monkeypatch):
    monkeypatch.setattr(drop_folder, "QUIET_SECONDS", 0)
    folder = tmp_path / "drop"
    watched = DropFolder(pipeline.stack, folder)
    (folder / "next.pdf.crdownload").write_bytes(meet(3))
    (folder / "copa.pdf").write_bytes(meet(1)[:900])
    assert not watched.take_next()
    (folder / "copa.pdf").write_bytes(meet(1))
    assert watched.take_next()

    (folder / "copa.pdf").write_bytes(meet(2))
    with monkeypatch.context() as broken:
        broken.setattr(inbox, "drop", lambda *_: "lost")
        with pytest.raises(CompuertaError):
            watched.take_next()
    assert not watched.take_next()  # not again at once
    monkeypatch.setattr(drop_folder, "PATIENCE_SECONDS", 0)
    (folder / "notes.pdf").write_bytes(b"no PDF")
    assert [watched.take_next() for _ in range(3)] == [True, True, False]

    assert files_in(folder) == {
        "next.pdf.crdownload": meet(3),
        "taken/copa.pdf": meet(1),
        "taken/copa-2.pdf": meet(2),
        "taken/notes.pdf": b"no PDF",
    }
    assert {d.sha256: d.state for d in list_documents(pipeline.db)} == {
        sha256(meet(1)): "validated", sha256(meet(2)): "validated", sha256(b"no PDF"): "failed"
    }  # fmt: skip
