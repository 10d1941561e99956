"""PostgreSQL. Importing any module here needs the postgres extra."""
