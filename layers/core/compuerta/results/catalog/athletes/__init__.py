"""One athlete per person: what links by itself, what is suggested, what stewards answer."""
