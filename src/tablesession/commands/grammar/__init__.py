"""Turning a line as it is said at the table into readings. Nothing here plays a command.

A reading is a line that starts with its command: `damage hild 3` is the reading of `hild takes 3`.
"""
