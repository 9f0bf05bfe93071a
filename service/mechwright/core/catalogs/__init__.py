"""Catalogs: their entries, and the entries that are open to one design."""
