"""Sends posts and reminders to the host's chat channel."""
