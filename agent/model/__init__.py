"""The optional language models: calling one, and checking all that it plans or writes."""
