"""Files that are not PDFs, through the state machine and on the pages."""

from dataclasses import replace

import pytest

from compuerta.web.application import Application
from tests.fictional import meet_pdf, set_time
from tests.formats.files import WRITERS, as_html, as_hy3, exported_report, zipped


def spoiled():
    report = exported_report(relays=False)
    swim = next(s for s in report.swims if "breaststroke" in s.event_name and s.place == 1)
    set_time(swim, 12_340)
    swim.splits = []
    return report, swim


@pytest.mark.parametrize("kind", WRITERS)
def test_a_finding_shows_its_record(desk, kind):
    report, swim = spoiled()

    page = desk.visitor.get(desk.drop(zipped(meet=WRITERS[kind](report))))

    record = page.html.xpath("//*[@id='impossible_time']//pre")[0]
    assert swim.name.partition(",")[0] in record.text_content()
    assert "12.34" in record.find("mark").text
    assert not page.html.xpath("//main//img")


def test_a_web_page_is_only_ever_downloaded(desk):
    path = desk.drop(as_html(exported_report()), name="a.pdf")

    original = desk.visitor.get(f"{path}/pdf")

    assert original.headers["Content-Type"] == "application/octet-stream"
    assert original.headers["Content-Disposition"].startswith("attachment")
    assert desk.visitor.get(f"{path}/pages/1").status == 404


def test_a_zipped_pdf_is_drawn(desk):
    path = desk.drop(zipped(a_pdf=meet_pdf()))

    assert desk.document(path).state == "validated"
    assert desk.visitor.get(f"{path}/pages/1").headers["Content-Type"].startswith("image/")


def test_the_public_sees_no_record_and_gets_no_file(desk):
    report = exported_report()
    path = desk.load(as_hy3(report))
    line = f"/results/lines/swim/{desk.value('SELECT min(id) FROM core.result')}"
    site = replace(desk.application.site, publishes=True, identify=lambda _: None)
    stranger = type(desk.visitor)(Application(site))

    assert "LIC0" in desk.visitor.get(line).text
    assert "is not published" in stranger.get(line, **{"accept-language": "en"}).text
    assert "LIC0" not in stranger.get(line).text
    assert b"LIC0" not in stranger.get(f"{path}/pdf").content
