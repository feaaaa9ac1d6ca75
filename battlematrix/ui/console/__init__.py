"""The console: the screen on which a battle is played. Its tools are in `interaction.battle`."""
