"""Joins the words in docs/data to the answers of the engine, to make a Tutorial."""
