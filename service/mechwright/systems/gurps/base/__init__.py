"""The design sequence of GURPS Vehicles, on which the options rest."""
