"""Entering moves, or a deployment, from a photograph of the real table.

requests     asking for a picture, having it read, and keeping what it shows
moves        the tool that proposes the moves
deployment   the tool that proposes a deployment
"""
