"""Finding the best design: what a designer offers, and the search over it."""
