"""Rooms, seats, clocks and the store. It names no show."""
