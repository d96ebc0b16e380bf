"""Reading the lines that attack, damage and heal."""
