"""Missing-person reports: feeds, matching, PFIF."""
