"""Drawing a view of a battle: ground, pieces, labels and overlays."""
