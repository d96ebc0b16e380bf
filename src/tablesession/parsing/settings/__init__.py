"""A game's settings to and from their keys, in a party file or after `option`."""
