"""Starts uvicorn, and tunes the process."""
