"""What a meet, a document and a finding are. No input or output."""
