"""The dialogs that set up a battle before it starts."""
