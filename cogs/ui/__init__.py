"""What messages look like. Nothing here sends a message, or changes the database."""
