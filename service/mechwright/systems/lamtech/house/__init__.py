"""Rules 2 to 18: what LAMtech changes."""
