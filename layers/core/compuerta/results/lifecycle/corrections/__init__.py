"""What stewards change in a reading. Kept apart from the parse output, and applied over it."""
