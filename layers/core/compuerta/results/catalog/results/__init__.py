"""Brings a meet's events and swims in `core` in line with its active loads."""
