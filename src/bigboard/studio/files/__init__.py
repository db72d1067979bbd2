"""What the studio keeps in its data folder, apart from the database."""
