"""Hosting a game for phones from the window: starting the server, and inviting players."""
