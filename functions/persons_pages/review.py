"""The review queue."""

from compuerta.web.application import Application, Site
from compuerta.web.persons.public import FOLDER
from compuerta.web.persons.review import pages

handler = Application(Site(FOLDER, pages))
