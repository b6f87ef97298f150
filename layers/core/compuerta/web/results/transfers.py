"""How files travel between a browser and the bucket."""

import secrets
from dataclasses import dataclass
from typing import NamedTuple, Protocol
from urllib.parse import urlsplit

from compuerta.platform import aws
from compuerta.platform.s3_store import S3Store
from compuerta.platform.store import ObjectStore
from compuerta.results.drivers.step_functions import inbox
from compuerta.results.lifecycle.receive import Origin
from compuerta.web.problems import NotFoundError
from compuerta.web.replies import Reply, address, disposition, file_reply, redirect

DIRECT_UPLOAD_PATH = "/uploads/content"
# Lambda's reply holds 6 MB, and base64 makes a file a third larger.
LARGEST_REPLY = 4_000_000
_LINK_SECONDS = 600
_DOWNLOADS = "downloads/"  # a lifecycle rule empties it


class Ticket(NamedTuple):
    """Where a browser may PUT one file."""

    url: str
    headers: dict[str, str]


class Transfers(Protocol):
    def ticket(self, origin: Origin, size: int) -> Ticket: ...

    def send(self, content: bytes, content_type: str, name: str) -> Reply: ...

    def send_stored(self, key: str, content_type: str, name: str) -> Reply: ...


@dataclass
class DirectTransfers:
    """Through the application itself: a laptop's bucket has no address."""

    store: ObjectStore

    def ticket(self, origin: Origin, size: int) -> Ticket:
        return Ticket(address(DIRECT_UPLOAD_PATH, name=origin.name, scope=origin.scope), {})

    def send(self, content: bytes, content_type: str, name: str) -> Reply:
        return file_reply(content, content_type, name)

    def send_stored(self, key: str, content_type: str, name: str) -> Reply:
        if (content := self.store.get(key)) is None:
            raise NotFoundError(key)
        return file_reply(content, content_type, name)


@dataclass
class PresignedTransfers:
    """Straight to and from S3, since Lambda carries little. Signing needs no network."""

    store: S3Store

    @property
    def origin(self) -> str:
        link = urlsplit(self._link("get_object", Key=_DOWNLOADS))
        return f"{link.scheme}://{link.netloc}"

    def ticket(self, origin: Origin, size: int) -> Ticket:
        """The key, the size and the labels are signed, so the link is good for nothing else."""
        key, labels = inbox.placement(origin)
        link = self._link("put_object", Key=key, ContentLength=size, Metadata=labels)
        return Ticket(link, {f"x-amz-meta-{name}": value for name, value in labels.items()})

    def send(self, content: bytes, content_type: str, name: str) -> Reply:
        if len(content) <= LARGEST_REPLY:
            return file_reply(content, content_type, name)
        key = _DOWNLOADS + secrets.token_hex(16)
        self.store.put(key, content, content_type)
        return self.send_stored(key, content_type, name)

    def send_stored(self, key: str, content_type: str, name: str) -> Reply:
        shown = {
            "ResponseContentType": content_type,
            "ResponseContentDisposition": disposition(name, content_type),
        }
        return redirect(self._link("get_object", Key=key, **shown))

    def _link(self, operation: str, **parameters: object) -> str:
        parameters["Bucket"] = self.store.bucket
        return str(aws.s3().generate_presigned_url(operation, parameters, _LINK_SECONDS))
