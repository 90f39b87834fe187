"""What happened while a question was answered: traced, checked, routed and kept."""
