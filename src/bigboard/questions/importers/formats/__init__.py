"""A reader for each format that is not a sheet."""
