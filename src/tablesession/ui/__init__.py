"""The app and the players' view. Panes are plain functions from a table to rows of styled text."""
