"""Putting a table into the party file that the GM wrote, and changing nothing else in it."""
