"""Whether this machine can read scans, and where Tesseract's trained networks are."""

import os
import sys
from glob import glob
from importlib.util import find_spec
from pathlib import Path

# Each is a network of its own, trained apart from the others. The layer's list is in layers/ocr.
LANGUAGES = ("eng", "spa", "por", "deu", "fra", "rus")

_FOLDERS = (
    "/opt/tessdata",  # the Lambda layer
    f"{sys.prefix}/tesseract/share/tessdata",  # conda-forge's, where `make` puts it
    "/usr/share/tesseract-ocr/*/tessdata",
    "/usr/share/tesseract/tessdata",
    "/usr/share/tessdata",
    "/opt/homebrew/share/tessdata",
    "/usr/local/share/tessdata",
)


def networks_folder() -> Path | None:
    chosen = os.environ.get("TESSDATA_PREFIX")
    folders = [chosen] if chosen else [path for pattern in _FOLDERS for path in glob(pattern)]  # noqa: PTH207
    for folder in map(Path, folders):
        if all((folder / f"{language}.traineddata").is_file() for language in LANGUAGES):
            return folder
    return None


def is_installed() -> bool:
    return bool(networks_folder() and find_spec("tesserocr") and find_spec("threadpoolctl"))


if __name__ == "__main__":
    sys.exit(not is_installed())
