"""Sorting what stands at the top of a party file into characters, settings and lists."""
