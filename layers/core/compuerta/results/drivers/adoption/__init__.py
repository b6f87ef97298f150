"""Copies in the database that FCHMN had before. See docs/moving-in.md."""
