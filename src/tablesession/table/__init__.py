"""The table: its frozen state, and the moves that make a new state from an old one."""
