"""PDF, Word and HTML documents as Markdown, which is what is stored and read."""
