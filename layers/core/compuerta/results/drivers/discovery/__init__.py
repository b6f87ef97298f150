"""Finds PDFs on federations' sites and fetches them. It reads none and loads none."""
