"""The public search page and the review queue of the persons pipeline."""
