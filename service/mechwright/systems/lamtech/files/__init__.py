"""MegaMek's unit files."""
