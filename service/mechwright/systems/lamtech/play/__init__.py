"""What a mech does from round to round."""
