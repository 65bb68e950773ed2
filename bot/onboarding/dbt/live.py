"""Fills a draft that leaves the definitions in dbt."""

import os
from pathlib import Path

from pydantic import ValidationError

from bot.common.formatting import listed
from bot.onboarding.draft import Draft
from bot.warehouse.catalog import Catalog
from config.errors import SettingsError
from config.manifest import Manifest, Part, Relation


class Spine(Part):
    node_relation: Relation


class OlderSpine(Part):
    location: str


class Project(Part):
    time_spines: list[Spine] = []
    time_spine_table_configurations: list[OlderSpine] = []


class Spines(Part):
    """The tables of dates that MetricFlow joins cumulative and offset metrics to."""

    project_configuration: Project = Project()


def point_at(draft: Draft, path: Path, manifest: Manifest, catalog: Catalog | None, folder: Path) -> None:
    """`folder` is where the file will be. With no catalog, every table is taken to be there."""
    models = [
        (model.node_relation.schema_name, model.node_relation.alias) for model in manifest.semantic_models
    ]
    tables = list(dict.fromkeys((*models, *_spines(path))))
    absent = [table for table in tables if catalog and not catalog.find(table[1], table[0])]
    more = [f"{len(absent) - 5} more"] if absent[5:] else []
    names = listed([*(".".join(table) for table in absent[:5]), *more])
    if set(models) <= set(absent):
        raise SettingsError(
            f"The warehouse has none of the tables of {path}, such as {names}. "
            "Run `dbt parse` with the target that built this warehouse."
        )
    if absent:
        draft.left_out.append(
            f"Whatever needs {names}, which the warehouse does not have. "
            "Run `dbt build`, and add those tables to `warehouse.include`."
        )
    draft.include = [".".join(filter(None, table)) for table in tables if table not in absent]
    draft.manifest = _relative(path, folder)
    draft.example = next((metric.name for metric in manifest.metrics if metric.name.isidentifier()), "")


def _spines(path: Path) -> list[tuple[str, str]]:
    try:
        project = Spines.model_validate_json(path.read_text(encoding="utf-8-sig")).project_configuration
    except ValidationError:
        raise SettingsError(f"The time spines of {path} cannot be read. Run `dbt parse` again.") from None
    older = [
        ["", *spine.location.replace("`", "").replace('"', "").split(".")]
        for spine in project.time_spine_table_configurations
    ]
    newer = [(spine.node_relation.schema_name, spine.node_relation.alias) for spine in project.time_spines]
    return [*newer, *((parts[-2], parts[-1]) for parts in older)]


def _relative(path: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # It is on another drive.
        return str(path.resolve())
