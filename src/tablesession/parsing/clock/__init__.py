"""Reading lengths of time, moments, and what runs on the clock."""
