"""How a Thunderstone Quest table is shown."""
