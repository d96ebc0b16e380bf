"""Reading the words of a check or a saving throw."""
