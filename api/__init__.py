"""The ways in: HTTP and the `brain` command."""
