"""Super-combining mecha, under the revised and the variant rules."""
