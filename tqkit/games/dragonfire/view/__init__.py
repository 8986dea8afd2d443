"""What every Dragonfire table shows, whatever the Adventure."""
