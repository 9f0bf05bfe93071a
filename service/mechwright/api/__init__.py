"""The HTTP service. Nothing outside this package imports Flask or gunicorn."""
