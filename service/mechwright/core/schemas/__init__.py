"""JSON Schemas of what we take and what we send."""
