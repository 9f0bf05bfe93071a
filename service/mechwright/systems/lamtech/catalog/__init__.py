"""The kinds of part and table in a LAMtech catalog."""
