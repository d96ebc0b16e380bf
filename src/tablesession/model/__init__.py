"""The stored records, and what the players may see of them."""
