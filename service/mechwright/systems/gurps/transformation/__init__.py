"""Hybrid subassemblies and transformable mecha: what each limb does in each mode."""
