"""PDFs: what is in each, and the processes that make them."""
