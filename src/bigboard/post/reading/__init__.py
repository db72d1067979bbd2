"""Reads replies as people write them in a thread. What is unclear is asked about, and never guessed."""
