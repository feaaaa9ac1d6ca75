"""Reading the player's own files, for any screen that lists them."""
