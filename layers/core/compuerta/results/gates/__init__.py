"""The checks between a parsed document and the database."""
