"""The design document, in its four kinds."""
