"""Making and changing scenarios and armies in the window."""
