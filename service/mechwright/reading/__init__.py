"""Bytes → document."""
