"""The shows that come with Big Board. Each registers through the `bigboard.shows` entry point."""
