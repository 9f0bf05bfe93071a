"""Typed input: the fields and objects that documents and catalogs are loaded into."""
