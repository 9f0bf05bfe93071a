"""Lorica in play: a unit's state, its actions, and duels."""
