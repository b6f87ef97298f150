import pytest

from compuerta.ocr import installed
from tests.flow.conftest import pipeline
from tests.results.conftest import steward
from tests.web.conftest import desk, running

__all__ = ["desk", "pipeline", "running", "steward"]


@pytest.fixture
def without_ocr(tmp_path):
    """For as long as the returned patch is not undone."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TESSDATA_PREFIX", str(tmp_path))
        assert not installed.is_installed()
        yield patch
