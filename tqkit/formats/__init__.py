"""Reading, checking and writing everything that users store or send."""
