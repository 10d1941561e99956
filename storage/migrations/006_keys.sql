-- The key named 'daily' decides each date's secret, so that a restored backup agrees on it.
CREATE TABLE keys (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
