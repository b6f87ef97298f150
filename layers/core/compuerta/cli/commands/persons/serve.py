import argparse
import mimetypes
import sys
import time
from contextlib import suppress
from functools import partial

from compuerta.cli.actor import actor
from compuerta.cli.commands.persons.printing import answer
from compuerta.local.postgres import database_url
from compuerta.local.runtime import laptop_stack
from compuerta.local.schedules import Schedules
from compuerta.local.web_server import WebServer
from compuerta.platform.database import connect
from compuerta.platform.migrations import migrate
from compuerta.platform.store import FolderStore
from compuerta.web.access import User
from compuerta.web.application import Application, Site
from compuerta.web.persons.public import FOLDER, public_pages
from compuerta.web.persons.reviewing import review_pages
from compuerta.web.problems import NotFoundError
from compuerta.web.replies import Reply, file_reply
from compuerta.web.tokens import behind_token


def application(url: str, reviewer: str) -> Application:
    """Both sites as one. Whoever is let in is the reviewer."""
    pages = [*public_pages(_download), *review_pages(partial(FolderStore.at_home, "persons"))]
    user = User(reviewer, is_reviewer=True)
    return Application(Site(FOLDER, pages, lambda _: user, partial(connect, url)))


def serve(args: argparse.Namespace) -> int:
    with WebServer(args.port) as server, database_url() as url:
        with connect(url) as connection:
            migrate(connection, "persons")
        review = server.private_link("/revision")
        line = f"Search at {server.url}, review at {review} until Ctrl+C."
        answer(args, {"url": server.url, "review_url": review, "token": server.token}, [line])
        sys.stdout.flush()
        with (
            server.serving(behind_token(application(url, args.by or actor()).site, server.token)),
            laptop_stack("persons", url) as stack,
            suppress(KeyboardInterrupt),
        ):
            schedules = Schedules(stack)
            while True:
                schedules.fire_due()
                time.sleep(1)
    return 0


def _download(key: str) -> Reply:
    content = FolderStore.at_home("persons").get(key)
    if content is None:
        raise NotFoundError(key)
    return file_reply(content, mimetypes.guess_type(key)[0] or "", key.rpartition("/")[2])
