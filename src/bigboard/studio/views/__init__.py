"""Builds the JSON that screens are sent, from what a room has aired."""
