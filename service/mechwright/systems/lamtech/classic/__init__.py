"""Rule 1: what LAMtech keeps of classic BattleTech."""
