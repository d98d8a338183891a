"""What follows from the rules: exact odds, simulation, and positions that teach."""
