"""The WebSocket: reading messages, sending them, and one client's session."""
