"""Gives each room one owner among the processes that share a database, and carries calls to it."""
