"""Settings that come from the environment or from `.env`: keys, tokens and addresses."""

from pathlib import Path

from platformdirs import user_cache_path, user_data_path
from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Environment(BaseSettings):
    """These are also read from `.env` in the working folder. The environment wins."""

    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        use_attribute_docstrings=True,
    )

    openai_api_key: SecretStr | None = None
    """The model's key. With neither this, `OPENAI_BASE_URL` nor `model:` in askbi.yml, no model is used."""
    openai_base_url: str | None = None
    """Any chat-completions endpoint."""
    askbi_model: str | None = None
    """The model's name."""
    askbi_state_url: SecretStr | None = None
    """SQLAlchemy URL of the bot's own store. Default: SQLite in the user's data folder."""
    askbi_web_token: SecretStr | None = None
    """The web page's token. Default: a new one at each start."""
    askbi_metrics_token: SecretStr | None = None
    """The bearer token for `/metrics`. Without one the route does not exist."""
    slack_bot_token: SecretStr | None = None
    """The bot's `xoxb-` token."""
    slack_app_token: SecretStr | None = None
    """The `xapp-` token, for Socket Mode."""
    slack_signing_secret: SecretStr | None = None
    """The signing secret, for events, commands and clicks at `POST /slack/events`."""
    slack_api_url: str = "https://slack.com/api/"
    """Another Web API base, ending in `/api/`."""
    microsoft_app_id: str | None = None
    """The Teams bot's app id, for `POST /api/messages`."""
    microsoft_app_password: SecretStr | None = None
    """Its client secret."""
    microsoft_app_tenant_id: str | None = None
    """Its tenant. Messages from any other are refused."""


def data_folder() -> Path:
    """Where the default store lives."""
    return user_data_path("askbi", ensure_exists=True)


def cache_folder() -> Path:
    """Where things live that can be made again."""
    return user_cache_path("askbi", ensure_exists=True)
