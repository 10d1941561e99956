"""What messages look like. Nothing here sends one, or reads the database."""
