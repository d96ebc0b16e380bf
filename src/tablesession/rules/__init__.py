"""The dice rules, one file a system: a sheet and some words in, a check out."""
