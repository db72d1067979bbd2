"""Turns an episode's log into posts."""
