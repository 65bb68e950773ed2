"""From the team's definitions to SQL, with no model."""
