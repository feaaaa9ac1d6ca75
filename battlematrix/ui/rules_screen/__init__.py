"""The screen that shows every matrix and switch. It opens over whatever is showing, and goes back to it."""
