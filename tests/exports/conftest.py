from tests.results.conftest import steward
from tests.web.conftest import desk, running

__all__ = ["desk", "running", "steward"]
