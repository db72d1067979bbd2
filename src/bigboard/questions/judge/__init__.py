"""Decides whether a typed answer is right, wrong or close."""
