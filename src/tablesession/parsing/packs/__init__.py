"""Reading what is gained, spent, carried or found."""
