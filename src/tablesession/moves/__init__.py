"""The moves that make a new table from an old one."""
