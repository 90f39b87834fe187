"""Analysts' Cypher: running it, saving it, templates by name, and results as files."""
