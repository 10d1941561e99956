"""What differs between SQLite and PostgreSQL. Each is a `storage.database.Database`."""
