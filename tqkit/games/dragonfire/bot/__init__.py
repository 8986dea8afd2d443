"""A cooperative Dragonfire player that goes only by what a seat can see, and by no card's name."""
