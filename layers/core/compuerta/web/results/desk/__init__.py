"""The review desk: where documents are looked at, corrected and decided on."""
