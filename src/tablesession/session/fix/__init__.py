"""`fix`: mending an old command in its place. It is imported only when it is first used."""
