"""The web server: rooms, their storage, and the routes that the page calls."""
