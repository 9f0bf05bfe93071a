"""Battlesuits, for a pilot of any anatomy."""
