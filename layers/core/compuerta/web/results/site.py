"""The application, as AWS runs it and as a laptop does."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from compuerta.pdf.pictures import NoPictureError
from compuerta.platform.database import Connection
from compuerta.platform.s3_store import S3Store
from compuerta.platform.settings import required
from compuerta.platform.store import ObjectStore
from compuerta.results.lifecycle.versions import RefusedError, StaleError
from compuerta.web.access import User
from compuerta.web.application import Application, Site, connect_for_page
from compuerta.web.problems import Problem, Problems
from compuerta.web.replies import Reply
from compuerta.web.request import Request
from compuerta.web.results.desk import uploads
from compuerta.web.results.desk.editing import race_named
from compuerta.web.results.desk.routes import desk_routes
from compuerta.web.results.public import athletes, clubs, meets, rankings, records, sources
from compuerta.web.results.public.filters import FILTERS
from compuerta.web.results.services import Services
from compuerta.web.results.transfers import DirectTransfers, PresignedTransfers

_PROBLEMS: Problems = {
    StaleError: Problem(409, "stale"),
    RefusedError: Problem(409, "refused", shows_message=True),
    NoPictureError: Problem(404, "not_found"),
}
_WITH_SERVICES = (meets, sources)


def aws_application() -> Application:
    """Only a signed session lets anyone in. No setting can stand in for one."""
    store = S3Store.from_environment()
    transfers = PresignedTransfers(store)
    site = _site(Services(store, required("COMPUERTA_STATE_MACHINE"), transfers))
    read_only = partial(connect_for_page, "COMPUERTA_PUBLIC_DATABASE_SECRET")
    site = replace(site, connect_public=read_only)
    publishes = os.environ.get("COMPUERTA_PUBLISH_RESULTS") == "true"
    site = replace(site, publishes=publishes, shares_api=publishes)
    return Application(replace(site, trusted_origins=[transfers.origin]))


def laptop_application(
    connect: Callable[[], Connection],
    store: ObjectStore,
    bucket: str,
    state_machine: str,
    reviewer: str,
) -> Application:
    """For loopback only: whoever reaches it is the reviewer."""
    site = _site(Services(store, state_machine, DirectTransfers(store)))
    pages, user = [*site.pages, *uploads.direct.given(bucket)], User(reviewer, is_reviewer=True)
    return Application(replace(site, pages=pages, connect=connect, identify=lambda _: user))


def _site(services: Services) -> Site:
    pages = [page for module in _WITH_SERVICES for page in module.pages.given(services)]
    pages += [*athletes.pages, *clubs.pages, *rankings.pages, *records.pages]
    of_desk: dict[str, Callable[..., object]] = {
        "race_named": race_named,
        "record": services.record,
        "new_records": records.of_document,
    }
    return Site(
        Path(__file__).parent,
        [*desk_routes(services), *pages],
        problems=_PROBLEMS,
        filters=FILTERS | of_desk,
        api=_api,
    )


def _api(request: Request) -> Reply:
    from compuerta.web.results.api.resolver import answer  # a page's cold start skips pydantic

    return answer(request)
