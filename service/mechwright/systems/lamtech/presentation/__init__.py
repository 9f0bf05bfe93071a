"""The statblock and the sheet."""
