"""Readers for the files that people write: rules, packs and YAML."""
