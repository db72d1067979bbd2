"""Runs rooms on the event loop: loads them, commits their changes and updates their screens."""
