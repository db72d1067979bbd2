"""Jobs that reach beyond one room: opening, deleting, backing up and exporting."""
