"""Scripts, prompts, chance, events and scenes: what every show is made of."""
