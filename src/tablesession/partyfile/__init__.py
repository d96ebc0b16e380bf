"""The party file: reading it, writing it, and merging its edits into play."""
