"""One module for each `oldmaid` command, imported only when it is run."""
