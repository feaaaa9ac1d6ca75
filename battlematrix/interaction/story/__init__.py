"""Playing a story at any screen: sessions, drafts, and the panels that the window and the phones paint."""
