"""The dialogs that preview and import a map or an order of battle."""
