"""A static site of many designs: an index, and for each a page and a record sheet."""
