"""A catalog's entries as a spreadsheet: one to a row, with their keys as its header."""
