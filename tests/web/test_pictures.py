"""The highlight lands on its line, upright, however the page is turned or cropped."""

import io

import pypdf
import pytest
from PIL import Image, ImageChops, ImageStat

from compuerta.pdf.excerpt import Mark, excerpt
from compuerta.pdf.pictures import NoPictureError, page_picture
from compuerta.results.formats.registry import parse_file
from tests.fictional import fictional_report, meet_pdf


def picture_of_first_swim(pdf):
    spot = parse_file(pdf, "meet.pdf").swims[0].spot
    return Image.open(io.BytesIO(page_picture(pdf, spot.page, spot.box))).convert("RGB")


def changed(change):
    writer, file = pypdf.PdfWriter(clone_from=io.BytesIO(meet_pdf())), io.BytesIO()
    for page in writer.pages:
        change(page)
    writer.write(file)
    return file.getvalue()


def drawn_sideways(page):
    page.rotate(90).transfer_rotation_to_content()


def shifted(page):
    page.add_transformation(pypdf.Transformation().translate(100, 200))
    page.mediabox = page.cropbox = pypdf.generic.RectangleObject([100, 200, 712, 992])


def test_the_highlight_covers_ink():
    picture = picture_of_first_swim(meet_pdf())
    red, _, blue = picture.split()

    marked = ImageChops.subtract(red, blue).point(lambda value: 255 * (value > 80)).getbbox()

    assert marked[3] - marked[1] < 35
    assert red.crop(marked).getextrema()[0] < 60


@pytest.mark.parametrize("change", [lambda page: page.rotate(270), drawn_sideways, shifted])
def test_a_turned_or_shifted_page_gives_the_same_picture(change):
    plain, other = map(picture_of_first_swim, (meet_pdf(), changed(change)))

    blurred = [picture.resize((120, 24), Image.Resampling.BOX) for picture in (plain, other)]

    assert abs(plain.width - other.width) <= 2
    assert max(ImageStat.Stat(ImageChops.difference(*blurred)).mean) < 3


@pytest.mark.parametrize(
    "box", [(0, 0, 0, 0), (-9e5, -9e5, 9e5, 9e5), (5000, 5000, 5001, 5001), None]
)
def test_any_box_gives_a_picture_of_bounded_size(box):
    assert max(Image.open(io.BytesIO(page_picture(meet_pdf(), 1, box))).size) <= 2000


@pytest.mark.parametrize("number", [0, 9, 10**14])
def test_a_page_that_is_not_there_is_refused(number):
    with pytest.raises(NoPictureError):
        page_picture(meet_pdf(), number)


def test_an_excerpt_has_each_flagged_page_once_with_its_marks():
    pdf, box = meet_pdf(fictional_report(swimmers=80)), (30, 700, 500, 710)

    marks = [Mark(3, box, "b"), Mark(1, None, "a"), Mark(3, box, "ñ"), Mark(99, box, "none")]
    first, third = pypdf.PdfReader(io.BytesIO(excerpt(pdf, marks))).pages

    assert "Page 1" in first.extract_text()
    assert "Page 3" in third.extract_text()
    assert [note.get_object()["/Contents"] for note in third["/Annots"]] == ["b", "ñ"]
