"""What the GM has prepared, in the party file or in the files that it includes."""
