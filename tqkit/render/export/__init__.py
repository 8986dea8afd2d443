"""Forum posts and web pages."""
