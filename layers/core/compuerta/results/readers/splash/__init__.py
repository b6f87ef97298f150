"""Splash Meet Manager."""
