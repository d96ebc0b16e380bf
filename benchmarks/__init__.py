"""How quick the app is. docs/speed.md has the method and the figures."""
