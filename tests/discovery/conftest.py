from tests.batch.project import project
from tests.discovery.site import site
from tests.flow.conftest import handlers_keep_to_their_policies, pipeline

__all__ = ["handlers_keep_to_their_policies", "pipeline", "project", "site"]
