"""A whole site: its settings, pages, assets and output folder."""
