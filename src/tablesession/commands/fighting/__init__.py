"""What the commands for fights, wounds and effects share. Attacks have a package of their own."""
