"""Battlesuits, for a pilot of any anatomy, and shells, whose pilot is another machine."""
