"""The loose grammar, which is tried only on a line that is refused as it stands."""
