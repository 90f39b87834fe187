"""A company is a folder of declarations; this package loads one and ships the built-in ones."""
