"""What each pane shows: plain functions from a table and a size to rows of styled text."""
