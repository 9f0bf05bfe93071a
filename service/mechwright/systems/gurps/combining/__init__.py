"""Combining mecha: cores in shells, and the revised and variant super-combiners."""
