"""The bot's own database: answers, trusted queries, the inbox and the audit."""
