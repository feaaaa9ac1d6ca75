"""Going back through a saved game as any seat, and playing on from any point of it."""
