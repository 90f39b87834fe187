"""A package, so that the fixtures of that scope end with these tests."""
