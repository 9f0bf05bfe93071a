"""What a system gives back: its model of stats, their explanations, findings and a sheet."""
