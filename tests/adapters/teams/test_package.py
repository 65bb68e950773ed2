import json
import struct
from pathlib import Path
from zipfile import ZipFile

import pytest
from jsonschema import Draft4Validator

from testkit.bots import run_here
from testkit.fakes.teams import APP_ID
from testkit.needs import missing

# From the npm package @microsoft/app-manifest.
SCHEMAS = Path(__file__).parents[3] / "node_modules/@microsoft/app-manifest/build/json-schemas/teams"


@pytest.fixture
def package(home):
    assert run_here("teams-package", "--app-id", APP_ID, "--name", "Ask BI").returncode == 0
    with ZipFile(home / "askbi-teams.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_it_holds_the_command_menu_and_icons_of_the_right_size(package):
    manifest = json.loads(package["manifest.json"])
    [bot] = manifest["bots"]
    assert bot["botId"] == APP_ID
    assert [command["title"] for command in bot["commandLists"][0]["commands"]] == [
        "help",
        "sql",
        "verify",
        "new",
        "my schedules",
    ]
    assert manifest["supportsChannelFeatures"] == "tier1"
    sizes = {kind: struct.unpack(">II", package[file][16:24]) for kind, file in manifest["icons"].items()}
    assert sizes == {"color": (192, 192), "outline": (32, 32)}


def test_it_passes_microsofts_schema(package):
    if not SCHEMAS.exists():
        missing("The npm package @microsoft/app-manifest")
    manifest = json.loads(package["manifest.json"])
    schema = json.loads((SCHEMAS / f"v{manifest['manifestVersion']}/MicrosoftTeams.schema.json").read_bytes())
    validator = Draft4Validator(schema)
    validator.validate(manifest)
    assert not validator.is_valid(manifest | {"id": "not a GUID"})


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ([], "--app-id"),
        (["--app-id", APP_ID, "--name", "n" * 31], "--name"),
        (["--app-id", APP_ID, "--output", "."], "--output"),
    ],
)
def test_wrong_options_are_named(options, named):
    result = run_here("teams-package", *options)
    assert result.returncode == 2
    assert named in result.stderr
