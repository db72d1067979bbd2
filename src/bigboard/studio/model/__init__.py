"""The studio's data as plain types: records of episodes, seasons, names and tokens."""
