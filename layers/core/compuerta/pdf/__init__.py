"""PDF pages as positioned text. Knows nothing of swimming."""
