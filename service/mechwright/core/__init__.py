"""What every game system shares. Nothing here knows a system, a format or the web."""
