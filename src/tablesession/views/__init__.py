"""The table and its log, put into words."""
