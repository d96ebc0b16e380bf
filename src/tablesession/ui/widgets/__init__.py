"""The widgets that show rows, and the prompt."""
