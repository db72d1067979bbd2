"""The host's lines. The host is a dice caller: quick of tongue, and on everybody's side."""
