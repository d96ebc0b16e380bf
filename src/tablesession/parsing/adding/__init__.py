"""Reading what `add` brings to the table: how many, on which side, and with what stats."""
