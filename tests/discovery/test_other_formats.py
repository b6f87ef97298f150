"""Exports and HY-TEK's pages are found, fetched and checked as PDFs are."""

from compuerta.results.store.documents import find_document
from tests.discovery.site import listing, sha256
from tests.discovery.stewards import configure
from tests.discovery.test_commands import FOLDERS
from tests.discovery.test_schedule import fire
from tests.fictional import meet_pdf
from tests.formats.files import as_html, as_hy3, as_lenex, exported_report, zipped

REPORT = exported_report()
FILES = {
    "/2026/copa.pdf": meet_pdf(REPORT),
    "/2026/copa.LXF": zipped(a_lef=as_lenex(REPORT)),
    "/2026/Results-Copa.zip": zipped(a_hy3=as_hy3(REPORT)),
    "/2026/260314F001.htm": as_html(REPORT),
}


def test_check_finds_downloads_and_validates_every_format(project, site):
    others = ("/fotos.zip", "/resultados.html", "/bases.txt")
    site.pages = FILES | {"/": listing(*FILES, *others), "/informe": as_html(REPORT) + b"\n"}
    urls = ("--url", site.url, "--url", f"{site.url}/informe")

    status, summary = project.run(
        "check", "--manifest", "manifest.jsonl", "--pause", 0, *FOLDERS, *urls
    )

    assert [(entry["pdf"], entry["out_dir"]) for entry in project.entries()] == [
        ("pdf/2026/copa.pdf", "csv/2026/copa"),
        ("pdf/2026/copa.lxf", "csv/2026/copa_lxf"),
        ("pdf/2026/results-copa.zip", "csv/2026/results-copa_zip"),
        ("pdf/2026/260314f001.htm", "csv/2026/260314f001_htm"),
        ("pdf/unknown_year/informe.htm", "csv/unknown_year/informe_htm"),
    ]
    assert (status, summary["state_counts"]) == (0, {"validated": 5})


def test_a_watched_site_brings_every_format_and_no_error_page(pipeline, site):
    site.pages = FILES | {"/": listing(*FILES, "/rota.lxf"), "/rota.lxf": b"<html>Error</html>"}
    configure(site)

    assert fire(pipeline) == len(FILES)

    documents = [find_document(pipeline.db, sha256(content)) for content in FILES.values()]
    assert [(document.format, document.state) for document in documents] == [
        (name, "validated") for name in ("pdf", "lenex", "hy3", "hytek_text")
    ]
