"""One file for each check system."""
