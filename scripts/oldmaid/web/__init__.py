"""The parts of pages, and the data that the widgets are given."""
