"""The local planner: from words to a plan that accounts for every one of them, or to a reason why not."""
