"""One module for each round: its public state, its script and its spec."""
