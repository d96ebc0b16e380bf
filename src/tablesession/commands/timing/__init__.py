"""What the commands that pass time or set timers share."""
