"""A sheet to and from its written keys."""
