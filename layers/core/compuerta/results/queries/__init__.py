"""What the results site and the exports read. Nothing here writes."""
