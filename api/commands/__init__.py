"""The `brain` commands that have a module of their own, and the options that all commands share."""
