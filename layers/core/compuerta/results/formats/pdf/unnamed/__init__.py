"""A report that names no program, read by its headings and column labels alone.

Nothing is known of its layout, so a line that could be read two ways is unread, and the gates
stop the document.
"""
