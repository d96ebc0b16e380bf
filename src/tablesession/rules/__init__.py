"""The dice rules: a sheet and what was asked go in, and a check comes out."""
