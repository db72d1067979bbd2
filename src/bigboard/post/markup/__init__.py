"""A post's text as BBCode, Markdown, Discord's Markdown or plain text."""
