"""Squares, Betza and FEN as text. Nothing here knows a rule."""
