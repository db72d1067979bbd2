"""The studio over HTTP and WebSockets, and the pages that draw it."""
