"""The review queue."""

from compuerta.platform.s3_store import S3Store
from compuerta.web.application import Application, Site
from compuerta.web.persons.public import FOLDER
from compuerta.web.persons.reviewing import review_pages

handler = Application(Site(FOLDER, review_pages(S3Store.from_environment)))
