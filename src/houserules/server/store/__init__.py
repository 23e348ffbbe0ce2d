"""The database: SQLite for one server, PostgreSQL for several."""
