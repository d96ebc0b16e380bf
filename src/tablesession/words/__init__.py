"""Reading and writing the words of the table: lines, names, durations, stat lines."""
