"""The app package that is uploaded to Teams: a manifest and two icons."""

import io
import json
from importlib.metadata import version
from importlib.resources import files
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZipFile

SCHEMA_VERSION = "1.25"

_COMMANDS = {
    "help": "What you can ask",
    "sql": "Show the last SQL",
    "verify": "Run the last SQL again",
    "new": "Start a new conversation",
    "my schedules": "List what is scheduled here",
}
_ICONS = {"color": "color.png", "outline": "outline.png"}


def package(app_id: UUID, name: str, website: str) -> bytes:
    archive = io.BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as zipped:
        zipped.writestr("manifest.json", json.dumps(_manifest(str(app_id), name, website), indent=2))
        for icon in _ICONS.values():
            zipped.writestr(icon, files("adapters.teams").joinpath(icon).read_bytes())
    return archive.getvalue()


def _manifest(app_id: str, name: str, website: str) -> dict[str, object]:
    scopes = ["personal", "team", "groupChat"]
    commands = [{"title": title, "description": description} for title, description in _COMMANDS.items()]
    bot = {"botId": app_id, "scopes": scopes, "supportsFiles": True}
    return {
        "manifestVersion": SCHEMA_VERSION,
        "version": version("askbi"),
        "id": app_id,
        "developer": {"name": name, "websiteUrl": website, "privacyUrl": website, "termsOfUseUrl": website},
        "name": {"short": name},
        "description": {
            "short": "Answers questions about your data, and shows the SQL.",
            "full": "Ask in plain words. Every answer shows its SQL, and Verify runs that SQL again.",
        },
        "icons": _ICONS,
        "accentColor": "#2F5BD0",
        "supportsChannelFeatures": "tier1",
        "bots": [bot | {"commandLists": [{"scopes": scopes, "commands": commands}]}],
    }
