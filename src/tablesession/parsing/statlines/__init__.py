"""Reading a monster as a book prints it. Only a line that has one imports this."""
