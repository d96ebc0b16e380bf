"""Reading a monster as a book prints it. `reader` is imported only by a line that has one."""
