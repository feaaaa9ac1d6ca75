"""Pictures of the playing cards."""
