"""What the odds really are. It names no show."""
