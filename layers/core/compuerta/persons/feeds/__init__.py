"""What sources send, and how it is fetched. Nothing here touches the database."""
