"""Alembic migrations, which the server runs when it starts."""
