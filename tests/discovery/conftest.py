from tests.batch.project import project
from tests.discovery.site import site
from tests.flow.conftest import pipeline

__all__ = ["pipeline", "project", "site"]
