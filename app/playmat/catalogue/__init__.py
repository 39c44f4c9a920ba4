"""Card files in, typed cards out; and the readers that every kind of file shares."""
