"""What makes a design illegal, or worth a second look."""
