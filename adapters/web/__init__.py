"""The chat page: its routes, and answers as the JSON that it draws."""
