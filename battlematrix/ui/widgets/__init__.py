"""What screens are built from: cards of text and buttons, bars, text boxes and keys."""
