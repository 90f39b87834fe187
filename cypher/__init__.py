"""Plans and templates, and the validated Cypher that they become."""
