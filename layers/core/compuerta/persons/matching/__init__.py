"""Decides which reports are about one person. Pure: no database, no network, no clock."""
