"""What the things at the table are called, and which of them a name means."""
