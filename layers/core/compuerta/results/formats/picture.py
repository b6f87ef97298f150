"""A scan that was saved as a picture, as the PDF of one page that it is read and shown as."""

import io

from PIL import Image

from compuerta.results.formats.refusals import damaged, too_large

MAX_PIXELS = 80_000_000  # A3 at 600 dpi has 70 million
_LONGEST_SIDE = 3_400  # pixels: OCR looks no closer
_A4_INCHES = 11.7


def as_pdf(content: bytes) -> bytes:
    file = io.BytesIO()
    try:
        with Image.open(io.BytesIO(content), formats=("JPEG", "PNG", "TIFF")) as picture:
            if picture.width * picture.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            if picture.format == "TIFF" and getattr(picture, "is_animated", False):
                raise too_large("several_pictures")
            page = _on_paper(picture)
    except Image.DecompressionBombError as error:
        raise too_large("too_many_pixels", most=MAX_PIXELS // 10**6) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise damaged("bad_picture") from error
    page.save(file, "PDF", resolution=max(page.size) / _A4_INCHES, quality=95)
    return file.getvalue()


def _on_paper(picture: Image.Image) -> Image.Image:
    """Grey, and white wherever it is transparent."""
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    ink, page = picture.convert("LA"), Image.new("L", picture.size, "white")
    page.paste(ink, mask=ink)
    return page
