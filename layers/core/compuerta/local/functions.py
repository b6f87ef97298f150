"""Runs the template's Lambda handlers in this process."""

import importlib.util
import json
import threading
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from compuerta.local.template import FUNCTION, Template


@dataclass
class _Context:
    function_name: str
    aws_request_id: str = field(default_factory=lambda: str(uuid.uuid4()))


class Functions:
    def __init__(self, template: Template) -> None:
        self.template = template
        self._logical_ids = {template.name(f): f for f in template.logical_ids(FUNCTION)}
        self._handlers: dict[str, Callable[[Any, _Context], Any]] = {}
        self.observers: list[Callable[[str, Any], None]] = []  # of each function's reply
        self._activity = threading.Condition()
        self._running = 0
        self._closed = False

    def invoke_by_name(self, name_or_arn: str, event: Any) -> Any:
        return self.invoke(self._logical_ids[name_or_arn.rpartition(":")[2]], event)

    def invoke(self, logical_id: str, event: Any) -> Any:
        """Events and replies pass through JSON, as on Lambda."""
        with self._activity:
            if self._closed:
                raise RuntimeError("the laptop runtime has stopped")
            if logical_id not in self._handlers:
                self._handlers[logical_id] = _load(*self.template.handler(logical_id))
            self._running += 1
        try:
            context = _Context(logical_id)
            reply = self._handlers[logical_id](json.loads(json.dumps(event)), context)
            for observer in self.observers:
                observer(logical_id, reply)
            return json.loads(json.dumps(reply))
        finally:
            with self._activity:
                self._running -= 1
                self._activity.notify_all()

    def await_an_end(self) -> None:
        """If any handler is running, wait until one ends, but no longer than a second."""
        with self._activity:
            if self._running:
                self._activity.wait(1)

    def close(self) -> None:
        """No handler may outlast the mock: its next call would go to the real AWS."""
        with self._activity:
            self._closed = True
            self._activity.wait_for(lambda: not self._running)


def _load(folder: Path, handler: str) -> Any:
    module_name, _, function = handler.partition(".")
    path = folder / f"{module_name}.py"
    spec = importlib.util.spec_from_file_location(f"functions.{folder.name}.{module_name}", path)
    if spec is None or spec.loader is None:
        raise FileNotFoundError(path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return getattr(module, function)
