"""Swimming results: PDF, gates, approval, load."""
