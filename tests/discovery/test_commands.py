"""scrape, download and check, against a site on loopback."""

import json
import threading
import time

from tests.batch.project import states
from tests.discovery.site import invitation, listing, meet, sha256

SCRAPE = ("scrape", "--manifest", "manifest.jsonl", "--pause", 0)
FOLDERS = ("--pdf-dir", "pdf", "--out-dir-root", "csv")
DOWNLOAD = ("download", "--manifest", "manifest.jsonl", "--pause", 0)


def scraped(project, *flags):
    assert project.run(*SCRAPE, *FOLDERS, *flags)[0] == 0
    return [entry["pdf"] for entry in project.entries()]


def test_a_crawl_files_by_year_and_adds_suffixes_only_within_one(project, site):
    site.pages = {
        "/r/": listing("/2026/05/Copa Ñandú.pdf", "/2026/03/copa_nandu.pdf"),
        "/r/page/2/": listing(),
        "/r/page/3/": listing("/2026/03/copa_nandu.pdf", "/2025/03/copa-nandu.pdf"),
        "/menu": listing("/bases.pdf", "/2025/03/copa-nandu.pdf"),
    }
    urls = ("--url", f"{site.url}/r/", "--url", f"{site.url}/menu")
    assert scraped(project, *urls, "--crawl-pages", 9) == [
        "pdf/2026/copa-nandu-2.pdf",
        "pdf/2026/copa-nandu.pdf",
        "pdf/2025/copa-nandu.pdf",
        "pdf/unknown_year/bases.pdf",
    ]
    assert project.entries()[2] == {
        "source_url": f"{site.url}/2025/03/copa-nandu.pdf",
        "pdf": "pdf/2025/copa-nandu.pdf",
        "out_dir": "csv/2025/copa-nandu",
    }
    assert site.asked() == [
        "/r/",
        "/r/page/2/",
        "/r/page/3/",
        "/r/page/4/",
        "/menu",
        "/menu/page/2/",
    ]


def test_a_limit_a_keyword_and_a_year(project, site):
    site.pages = {"/": listing("bases.pdf", "RESULTADOS-1.pdf", "resultados-2.pdf")}
    flags = ("--url", site.url, "--crawl-pages", "--include-keyword", "Resultados", "--limit", 1)
    assert scraped(project, *flags, "--year", 2019) == ["pdf/2019/resultados-1.pdf"]
    assert site.asked() == ["/"]


def test_a_crawl_ends_when_the_site_starts_over(project, site):
    site.pages = {"/": listing("a.pdf"), "/page/2/": lambda: (302, {"Location": "/"}, b"")}
    assert len(scraped(project, "--url", site.url, "--crawl-pages")) == 1
    assert site.asked() == ["/", "/page/2/", "/"]


def test_a_new_link_does_not_take_the_name_of_a_file_already_downloaded(project, site):
    site.pages = {"/": listing("b/copa.pdf")}
    (first,) = scraped(project, "--url", site.url)
    site.pages = {"/": listing("a/copa.pdf", "b/copa.pdf")}
    assert scraped(project, "--url", site.url) == ["pdf/unknown_year/copa-2.pdf", first]


def test_a_saved_page_needs_its_address_for_relative_links(project, compuerta):
    (project.root / "page.html").write_bytes(listing("/2026/a.pdf"))
    status, _, errors = compuerta(*SCRAPE, "--html-file", "page.html")
    assert (status, "--base-url" in errors) == (2, True)
    project.run(*SCRAPE, "--html-file", "page.html", "--base-url", "https://a.example/r/")
    assert project.entries() == [
        {
            "source_url": "https://a.example/2026/a.pdf",
            "pdf": "backend/data/raw/results_pdf/fchmn/2026/a.pdf",
            "out_dir": "backend/data/raw/results_csv/fchmn/2026/a",
        }
    ]


def test_a_failed_scrape_leaves_the_earlier_manifest(project, site, compuerta):
    project.manifest({"input_dir": "a"})
    site.pages = {"/": listing(), "/r/": listing("a.pdf"), "/r/page/2/": lambda: (403, {}, b"")}
    for page in ("/", "/missing", "/r/"):
        assert compuerta(*SCRAPE, "--url", site.url + page, "--crawl-pages")[0] == 1
    assert project.entries() == [{"input_dir": "a"}]


def test_a_download_replaces_only_on_request_and_never_with_something_broken(project, site):
    names = ["same", "changed", "cut", "short", "html", "gone"]
    site.pages = {f"/{name}.pdf": meet(1) for name in names}
    project.manifest(*({"source_url": f"{site.url}/{n}.pdf", "pdf": f"pdf/{n}.pdf"} for n in names))
    status, summary = project.run(*DOWNLOAD, "--summary-json", "summary.json")
    assert (status, summary["state"], summary["state_counts"]) == (
        0,
        "downloaded",
        {"downloaded": 6},
    )
    assert json.loads((project.root / "summary.json").read_text()) == summary
    site.pages |= {
        "/changed.pdf": meet(2),
        "/cut.pdf": meet(2)[:900],
        "/short.pdf": lambda: (200, {"Content-Length": 99_999}, meet(2)),
        "/html.pdf": b"<html>En mantenimiento</html>",
        "/gone.pdf": None,
    }
    assert project.run(*DOWNLOAD)[1]["state_counts"] == {"skipped": 6}
    status, summary = project.run(*DOWNLOAD, "--overwrite")
    assert (status, states(summary)) == (1, ["unchanged", "updated", *["failed"] * 4])
    expected = [sha256(meet(2 if name == "changed" else 1)) for name in names]
    assert [document["pdf_sha256"] for document in summary["documents"]] == expected
    assert [sha256((project.root / f"pdf/{n}.pdf").read_bytes()) for n in names] == expected
    assert len(list((project.root / "pdf").iterdir())) == 6


def test_a_download_reports_bad_lines_and_retries_a_busy_server(project, site):
    replies = iter([(429, {"Retry-After": 0}, b""), (200, {}, meet(1))])
    site.pages = {"/a.pdf": lambda: next(replies)}
    project.manifest(
        "oops",
        {"source_url": f"{site.url}/a.pdf", "pdf_path": "a.pdf"},
        {"source_url": f"{site.url}/b.pdf", "pdf": "a.pdf"},
        {"source_url": (project.root / "manifest.jsonl").as_uri(), "pdf": "c.pdf"},
        {"pdf": "d.pdf"},
        {"input_dir": "e"},
    )
    _, summary = project.run(*DOWNLOAD)
    assert states(summary) == ["failed", "downloaded", "failed", "failed", "failed", "skipped"]
    assert summary["documents"][0]["message"].startswith("Line 1: ")
    project.manifest("# nothing")
    assert project.run(*DOWNLOAD)[0] == 1


def test_two_downloads_at_a_time_from_one_host(project, site):
    serving, crowds = set(), []

    def slowly():
        serving.add(threading.get_ident())
        crowds.append(len(serving))
        time.sleep(0.15)
        serving.remove(threading.get_ident())
        return 200, {}, meet(1)

    site.pages = {"/a.pdf": slowly}
    project.manifest(*({"source_url": f"{site.url}/a.pdf", "pdf": f"{n}.pdf"} for n in range(6)))
    assert project.run(*DOWNLOAD)[0] == 0
    assert max(crowds) == 2


def test_check_discovers_downloads_and_validates_and_cannot_load(project, site, compuerta, home):
    site.pages = {"/": listing("1.pdf", "2.pdf"), "/1.pdf": meet(1), "/2.pdf": meet(2)}
    check = ("check", "--url", site.url, "--pause", 0)
    status, summary = project.run(*check)
    assert (status, summary["state"], summary["discovered_documents"]) == (0, "validated", 2)
    assert len(project.entries(summary["manifest"])) == 2
    for step, state in [("download", "downloaded"), ("batch", "validated")]:
        saved = json.loads((project.root / summary[f"{step}_summary"]).read_text())
        assert saved["state_counts"] == {state: 2}
    assert compuerta(*check, "--load")[0] == 2
    assert not (home / "postgres").exists()

    site.pages["/2.pdf"] = None  # the copy on disk is still valid, but the chain is not
    assert project.run(*check, "--overwrite")[1]["state"] == "failed"
    site.pages["/2.pdf"] = invitation()
    assert project.run(*check, "--overwrite")[1]["state_counts"] == {"failed": 1, "validated": 1}
    site.pages["/"] = listing()
    status, summary = project.run(*check)
    assert (status, summary["state"], summary["discovered_documents"]) == (1, "failed", 0)
