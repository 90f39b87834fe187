"""The check of a model's plan against its question. A weak model writes valid plans for other questions."""
