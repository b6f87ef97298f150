"""The `localize` schema: reports as received, and the persons derived from them."""
