"""A Thunderstone Quest player that goes only by what its seat can see, and by no card's name."""
