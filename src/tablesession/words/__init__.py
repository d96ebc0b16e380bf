"""Text that needs no table: English, spelling, durations, and rolls in words."""
