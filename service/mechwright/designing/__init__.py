"""The designer: from claims to the best legal design, and to a fair opposing force."""
