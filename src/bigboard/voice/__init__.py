"""The host's voice. Only `piper_worker` imports Piper, and it runs in a process of its own."""
