"""A typed line, and the small things in any line: amounts, dice, bonuses and free text."""
