"""What the commands that roll checks and saves share."""
