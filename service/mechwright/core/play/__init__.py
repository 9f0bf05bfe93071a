"""What play is in any system: dice, events, and the interface that each system's game offers."""
