"""Rooms: who sits where, what each may do, and how a change is stored and announced."""
