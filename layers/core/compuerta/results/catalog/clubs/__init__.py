"""Clubs and their aliases."""
