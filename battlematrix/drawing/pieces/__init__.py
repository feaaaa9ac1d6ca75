"""Pictures of stands, counters and objectives."""
