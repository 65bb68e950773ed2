"""How people reach the bot. Adapters draw Answers; they know no SQL and no model."""
