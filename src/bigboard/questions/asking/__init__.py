"""Script code that puts a question to contestants, for any show to use."""
