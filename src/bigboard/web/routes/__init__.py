"""The HTTP routes and the WebSocket, one module for each area."""
