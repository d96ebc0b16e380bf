"""The steps of `attack`: who strikes whom, the rolls, and what follows a hit."""
