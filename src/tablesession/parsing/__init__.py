"""Reading what the GM types: lines, creatures, durations, sheets, stat lines and the words of a check."""
