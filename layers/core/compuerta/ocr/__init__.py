"""Pictures of pages to positioned words. Only `reading` and what it imports need Tesseract."""
