"""Makes of a PDF what a poor office scanner would: 200 dpi, soft, askew, grainy, and JPEG."""

import io
import random

import numpy as np
import pypdfium2
from PIL import Image, ImageFilter, ImageOps

DPI = 200
_MARGIN = 30  # pixels of glass around the sheet, so that turning it cuts no print off


def scanned(pdf, seed=0, *, only=None, turn=0):
    """The PDF with its pages, or `only` those numbered, as pictures. `turn` is in degrees."""
    chance, source, copy = (
        random.Random(seed),
        pypdfium2.PdfDocument(pdf),
        pypdfium2.PdfDocument.new(),
    )
    for number, page in enumerate(source, 1):
        if only is None or number in only:
            picture = page.render(scale=DPI / 72, grayscale=True).to_pil()
            add_picture(copy, spoiled(picture.rotate(turn, expand=True), chance))
        else:
            copy.import_pages(source, [number - 1])
    return saved(copy)


def spoiled(picture, chance):
    """A JPEG."""
    askew, aside = chance.uniform(-2, 2), (chance.randint(-15, 15), chance.randint(-15, 15))
    picture = ImageOps.expand(picture.convert("L"), _MARGIN, 255)
    picture = picture.rotate(askew, Image.BICUBIC, translate=aside, fillcolor=255)
    picture = picture.filter(ImageFilter.GaussianBlur(chance.uniform(0.5, 1.0)))
    grain = np.random.default_rng(chance.getrandbits(32)).normal(0, 4, picture.size[::-1])
    grey = (20 + 0.88 * np.asarray(picture) + grain).clip(0, 255).astype(np.uint8)
    file = io.BytesIO()
    Image.fromarray(grey).save(file, "JPEG", quality=chance.randint(50, 75))
    return file


def add_picture(document, jpeg):
    width, height = (side * 72 / DPI for side in Image.open(jpeg).size)
    jpeg.seek(0)
    image = pypdfium2.PdfImage.new(document)
    image.load_jpeg(jpeg, inline=True)
    image.set_matrix(pypdfium2.PdfMatrix().scale(width, height))
    page = document.new_page(width, height)
    page.insert_obj(image)
    page.gen_content()


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()
