"""Lets outside data into PostgreSQL only through checks."""
