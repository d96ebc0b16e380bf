"""What the commands for counters, gear, spells and treasure share."""
