"""The review desk and the results site: one application."""
