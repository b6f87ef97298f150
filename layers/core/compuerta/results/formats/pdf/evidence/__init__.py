"""What a PDF says about itself, whatever program printed it. The gates judge a reading by it."""

from compuerta.pdf.lines import Page
from compuerta.results.model.report import Report


class Witness:
    """Sees each page as it is read, and keeps only what may prove something."""

    def __init__(self) -> None:
        self._pages = 0

    def see(self, page: Page) -> Page:
        self._pages += 1
        return page

    def testify(self, report: Report) -> None:
        """Add the evidence to a finished report."""
        report.evidence.pages = self._pages
