"""What holds for every format: the same meet however it is saved, or a reason to refuse it."""

import io
import random
import zipfile

import pytest

from compuerta.errors import UnreadableDocumentError
from compuerta.results.formats.folder.writing import to_files
from compuerta.results.formats.records import Records
from compuerta.results.formats.registry import parse_file
from tests.fictional import meet_pdf
from tests.formats import files
from tests.formats.files import WRITERS, as_hy3, as_lenex, as_sdif, exported_report, zipped

EXPORTS = ["lenex", "hy3", "sdif"]


def read(content):
    return parse_file(content, "any name.pdf")


def refusal(content):
    with pytest.raises(UnreadableDocumentError) as raised:
        read(content)
    return raised.value.issue_key, str(raised.value)


def swims(report, *more):
    return sorted(
        (e.number, e.gender, e.distance, e.stroke, e.course, e.round, s.club, s.place, s.time_ms,
         s.seed_ms, "" if s.is_relay else e.age_group,
         [(p.name, p.gender, p.age, *(getattr(p, x) for x in more)) for p in s.legs or [s]],
         s.splits if more else [])
        for s in report.swims for e in [report.events[s.event_name]]
    )  # fmt: skip


@pytest.mark.parametrize("kind", WRITERS)
def test_a_meet_reads_as_it_was_swum(kind):
    meet = exported_report(races=6)

    report = read(WRITERS[kind](meet))

    more = ("birth_date", "licence") if kind in EXPORTS else ()
    assert swims(report, *more) == swims(meet, *more)
    assert (report.meet.name, report.meet.start_date) == (meet.meet.name, meet.meet.start_date)
    assert {event.day for event in report.events.values()} == {meet.meet.start_date}
    assert report.method == ("structured" if kind in EXPORTS else "text")
    assert report.unread == []
    if kind != "lenex":
        assert sum(s.points or 0 for s in report.swims) == sum(s.points or 0 for s in meet.swims)


@pytest.mark.parametrize("kind", WRITERS)
def test_a_row_leads_to_its_record(kind):
    content = zipped(meet_dat=WRITERS[kind](exported_report()))
    report = read(content)
    records = Records(report.format, content)

    for swim in report.individual_swims():
        shown = " ".join(line.text for line in records.at(swim.spot.line))
        assert swim.spot.page is None
        assert swim.name.partition(",")[0] in shown
        assert f".{swim.time_ms % 1000 // 10:02}" in records.at(swim.spot.line)[-1].text


@pytest.mark.parametrize("kind", EXPORTS)
def test_no_address_or_email_is_kept(kind):
    content = WRITERS[kind](exported_report())
    assert files.ADDRESS.encode() in content

    kept = b"".join(to_files(read(content)).values()).decode()

    assert files.ADDRESS not in kept
    assert "@" not in kept


@pytest.mark.parametrize("kind", ["hy3", "sdif", "text"])
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\r\n", "\n").encode(),
        lambda text: text.replace("\r\n", "\r").encode(),
        lambda text: ("\r\n" + text.replace("\r\n", "\r\n\r\n")).encode(),
        lambda text: "\n".join(line.rstrip() for line in text.splitlines()).encode(),
    ],
)
def test_text_reads_the_same_however_it_is_saved(kind, saved):
    content = WRITERS[kind](exported_report())

    assert swims(read(saved(content.decode("cp1252")))) == swims(read(content))


@pytest.mark.parametrize("encoding", ["utf-16", "iso-8859-1", "windows-1252"])
def test_lenex_is_in_the_encoding_that_it_declares(encoding):
    content = as_lenex(exported_report())

    other = content.decode().replace("UTF-8", encoding).encode(encoding)

    assert swims(read(other)) == swims(read(content))


def test_of_meet_managers_zip_the_hy3_is_read():
    meet = exported_report()

    report = read(zipped(a_cl2=as_sdif(meet), a_hy3=as_hy3(meet), readme_txt=b"Results"))

    assert (report.format, len(report.swims)) == ("hy3", len(meet.swims))


def test_a_zipped_pdf_and_a_zipped_lxf_are_read():
    meet = exported_report()

    assert read(zipped(a_pdf=meet_pdf(meet))).format == "zipped_pdf"
    assert read(zipped(a_lxf=zipped(a_lef=as_lenex(meet)))).format == "lenex"


def test_a_zip_of_several_documents_is_refused_whole():
    key, why = refusal(zipped(a_pdf=meet_pdf(), b_lef=as_lenex(exported_report())))

    assert (key, "a.pdf, b.lef" in why) == ("several_files", True)


def test_a_zip_past_its_limits_is_refused():
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.lef", b"")
        archive.filelist[0].file_size = 2**30

    assert refusal(bomb.getvalue())[0] == "too_large"
    assert refusal(zipped(**{f"n{n}": b"x" for n in range(201)}))[0] == "too_large"
    assert refusal(zipped(a_zip=zipped(b_zip=zipped(c_pdf=meet_pdf()))))[0] == "not_a_pdf"


def test_xml_past_its_limits_is_refused():
    entity = b'<!DOCTYPE LENEX [<!ENTITY a "b">]>\n<LENEX>&a;</LENEX>'

    assert "declares entities" in refusal(entity)[1]
    assert refusal(b"<LENEX>" + b"<a>" * 2_000_001)[0] == "too_large"


@pytest.mark.parametrize("kind", EXPORTS)
def test_a_cut_off_export_is_refused(kind):
    content = WRITERS[kind](exported_report())

    assert refusal(content[:5000])[0] == "damaged_file"
    assert refusal(zipped(a=content)[:500])[0] == "damaged_file"


def test_entries_and_psych_sheets_are_refused_by_name():
    swimmer = files.hy3_swimmer(1, "Brumalán, Inés")
    entry = files.hy3_swim(1, 0)[0]
    hy3 = [files.hy3_record(1, "A102Meet Entries"), *files.hy3_team("Toninas"), swimmer]
    club = files.lenex_club([files.lenex_athlete(1, "Brumalán, Inés")])
    refused = {
        files.as_file([*hy3, entry]): "an entry list",
        files.as_file(hy3): "a roster",
        files.sdif_file([files.sdif_swim("Brumalán, Inés", 89, " 1:10.00L")]): "an entry list",
        files.lenex_file(files.lenex_meet([files.lenex_event(1)], [club])): "an entry list",
        files.lenex_file(files.lenex_meet([files.lenex_event(1)], [])): "an invitation",
        files.as_html(exported_report(), "Psych Sheet"): "a psych sheet",
    }

    for content, name in refused.items():
        assert refusal(content) == ("not_results", f"This is {name}, not results.")


def spoil(content, luck):
    spoiled = bytearray(content)
    for _ in range(luck.choice([1, 3, 30])):
        at = luck.randrange(len(spoiled))
        match luck.randrange(4):
            case 0:
                spoiled[at] = luck.choice(b'0123456789 -.,:"XQFP\n')
            case 1:
                spoiled[at] = luck.randrange(256)
            case 2:
                del spoiled[at : at + luck.choice([1, 8, 132])]
            case 3:
                start, end = spoiled.rfind(b"\n", 0, at) + 1, spoiled.find(b"\n", at) + 1
                spoiled[start : max(start, end)] = spoiled[start:end] * luck.choice([0, 2])
    return bytes(spoiled)


@pytest.mark.parametrize("kind", [*WRITERS, "zip"])
def test_a_spoiled_file_is_read_or_refused(kind):
    meet, luck = exported_report(swimmers=16), random.Random(kind)
    content = zipped(a=as_hy3(meet)) if kind == "zip" else WRITERS[kind](meet)
    outcomes = set()

    for _ in range(100):
        try:
            report = read(spoil(content, luck))
        except UnreadableDocumentError as error:
            outcomes.add(error.issue_key)
        else:
            assert all(swim.event_name in report.events for swim in report.swims)
            outcomes.add(len(to_files(report)["result.csv"]))

    assert outcomes - {"not_a_pdf"}


@pytest.mark.parametrize(
    ("name", "results", "relays"),
    [
        ("easywk.lxf", 0, 320), ("msecm.lxf", 3493, 3), ("splash.lxf", 2911, 0),
        ("hytek-1.hy3", 1788, 65), ("hytek-2.hy3", 74, 1), ("hytek-3.hy3", 466, 118),
        ("hytek-4.hy3", 71, 6), ("hytek-5.cl2", 934, 335), ("hytek-6.txt", 190, 36),
    ],
)  # fmt: skip
def test_real_exports(shared, name, results, relays):
    counts = read((shared / "exports" / name).read_bytes()).counts()

    assert (counts["results"], counts["relays"]) == (results, relays)


@pytest.mark.parametrize("kind", ["hy3", "sdif"])
def test_an_export_joined_to_itself_is_one_meet_with_each_swim_once(kind):
    once = WRITERS[kind](exported_report())

    single, joined = (parse_file(content, "a") for content in (once, once + once))

    assert (joined.later_meets, joined.swims) == ([], single.swims)
