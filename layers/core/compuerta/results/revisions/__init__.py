"""Another file for a meet that is already loaded."""
