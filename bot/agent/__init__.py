"""The model's part: what it is told, what it may do, and what becomes of its reply."""
