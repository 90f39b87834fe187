"""Results and declines in words, written by code in the language of the question."""
