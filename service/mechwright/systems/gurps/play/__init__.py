"""GURPS Mecha in play."""
