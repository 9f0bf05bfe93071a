"""What a GURPS catalog holds, and how the rules look figures up in it."""
