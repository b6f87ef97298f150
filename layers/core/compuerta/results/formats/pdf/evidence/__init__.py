"""What a PDF says about itself, whatever program printed it. The gates judge a reading by it.

None of this shares a rule with the readers, so a reader's mistake is not made twice.
"""

from compuerta.pdf.lines import Page
from compuerta.results.formats.pdf.evidence.binding import foreign_pages
from compuerta.results.formats.pdf.evidence.course import prove_course
from compuerta.results.formats.pdf.evidence.entries import pages_of_entries
from compuerta.results.formats.pdf.evidence.numbering import inserts, page_gaps
from compuerta.results.formats.pdf.evidence.passed_over import rows_passed_over
from compuerta.results.formats.pdf.evidence.scores import diving_points, team_scores
from compuerta.results.formats.pdf.evidence.seen import SeenPage, seen_page
from compuerta.results.model.report import Report


class Witness:
    """Sees each page as it is read, and keeps only its text."""

    def __init__(self) -> None:
        self._pages: list[SeenPage] = []

    def see(self, page: Page) -> Page:
        self._pages.append(seen_page(page))
        return page

    def testify(self, report: Report) -> None:
        """Add the evidence to a finished report, with the course that it proves."""
        pages, evidence = self._pages, report.evidence
        evidence.page_gaps = page_gaps(pages, {swim.spot.page for swim in report.swims})
        evidence.inserts = inserts(pages)
        evidence.entry_pages = pages_of_entries(report, pages)
        evidence.foreign_pages = foreign_pages(report, pages)
        evidence.course_proofs = prove_course(report, pages)
        if any(swim.points for swim in report.swims):
            evidence.team_scores = team_scores(pages)
            evidence.diving_points = diving_points(pages) if evidence.team_scores else 0
        passed_over = list(rows_passed_over(report, pages))
        report.unread += passed_over
        report.line_counts["unread"] += len(passed_over)
        report.line_counts["furniture"] -= min(len(passed_over), report.line_counts["furniture"])
