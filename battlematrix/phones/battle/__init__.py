"""A battle's page: its gestures, and its views, panels and overlays as JSON."""
