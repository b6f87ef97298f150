from tests.web.conftest import desk, running

__all__ = ["desk", "running"]
