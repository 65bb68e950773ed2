"""`askbi teams-package`."""

from pathlib import Path
from typing import Annotated
from uuid import UUID

import typer

from adapters.cli.terminal import out, plain
from config.errors import SettingsError
from config.loader import load_environment


def teams_package(
    app_id: Annotated[str | None, typer.Option(help="The bot's app id. Default: MICROSOFT_APP_ID.")] = None,
    name: Annotated[str, typer.Option(help="The name that people mention.")] = "askbi",
    website: Annotated[
        str, typer.Option(help="Your page about the bot, which Teams links to for privacy and terms too.")
    ] = "https://example.com",
    output: Annotated[Path, typer.Option(help="The file to write.")] = Path("askbi-teams.zip"),
) -> None:
    """Write the app package to upload to Teams."""
    from adapters.teams.package import package

    if not 1 <= len(name.strip()) <= 30:
        raise SettingsError("Teams takes a --name of 1 to 30 characters.")
    if not website.startswith("https://") or len(website) > 2048:
        raise SettingsError("Teams takes only a --website that starts with https://.")
    try:
        output.write_bytes(
            package(_guid(app_id or load_environment().microsoft_app_id), name.strip(), website)
        )
    except OSError as error:
        raise SettingsError(f"Cannot write {output}: {error.strerror}. Choose another --output.") from None
    out.print(plain(f"Wrote {output}. In Teams, open Apps > Manage your apps > Upload an app."))


def _guid(app_id: str | None) -> UUID:
    try:
        return UUID((app_id or "").strip())
    except ValueError:
        raise SettingsError(
            "The package needs the bot's Application (client) ID, a GUID from Microsoft Entra. "
            "Give it with --app-id, or set MICROSOFT_APP_ID."
        ) from None
