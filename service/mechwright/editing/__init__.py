"""Changing a design's file, and nothing in it that does not have to change."""
