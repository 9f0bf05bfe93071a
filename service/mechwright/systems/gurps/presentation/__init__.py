"""The stats as people read them: the statblock and the sheet."""
