"""Microsoft Teams, at `POST /api/messages`."""
