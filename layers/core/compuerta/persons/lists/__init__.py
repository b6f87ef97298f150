"""Lists as hospitals and volunteers type them, made into rows like a feed's. No database here."""
