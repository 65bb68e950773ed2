"""What `askbi doctor` checks inside the bot. Each check goes on after another has failed."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from datetime import date

from bot.agent.endpoint import find_endpoint
from bot.agent.health import NO_MODEL
from bot.answer import Health
from bot.common.formatting import counted
from bot.definitions.model import Definitions
from bot.errors import Outage, QueryError, Refusal
from bot.onboarding.trials import Trials
from bot.project import scope_of
from bot.service import Service
from bot.store.store import Store
from bot.warehouse.connection import Connection, Warehouse
from bot.warehouse.notes import annotated
from config.access import AccessSettings
from config.environment import Environment
from config.errors import SettingsError
from config.model import ModelSettings
from config.settings import Config

_TROUBLE = (SettingsError, Outage, QueryError, Refusal)


def check_bot(config: Config | None, environment: Environment, today: date) -> Iterator[Health]:
    """`config` is None where it could not be read."""
    with ExitStack() as stack:
        url, store = environment.askbi_state_url, None
        try:
            store = stack.enter_context(closing(Store(url.get_secret_value() if url else None)))
            yield store.health()
        except _TROUBLE as error:
            yield Health("Store", "error", str(error))
        if config is None:
            yield Health("Warehouse, definitions and model", "warning", "Not checked until the config loads.")
        else:
            yield from _warehouse(config, store, today)
            yield from _schedules(config, environment, store, today) if store and config.schedules else ()
            yield from _model(config, environment)


def _warehouse(config: Config, store: Store | None, today: date) -> Iterator[Health]:
    try:
        # A start stops at the first join, note or role that does not fit, so those are checked apart.
        warehouse = Warehouse(
            config.model_copy(update={"tables": {}, "joins": [], "access": AccessSettings()})
        )
    except _TROUBLE as error:
        yield Health("Warehouse", "error", str(error))
        yield Health("Definitions", "warning", "Not checked until the warehouse answers.")
        return
    with closing(warehouse):
        yield from _connection(warehouse)
        misfits: list[str] = []
        connection = warehouse.connection()
        catalog = annotated(connection.catalog, config, lambda _, message: misfits.append(message))
        definitions = Definitions(config, catalog, connection.dialect, strict=False, check=connection.check)
        yield from (Health("Definition", "error", problem) for problem in (*misfits, *definitions.problems))
        trials = Trials(definitions, connection, today)
        yield from trials.run()
        try:
            stored = store.trusted.all(scope_of(config, connection.dialect)) if store else {}
            yield from (trials.stored(name, query) for name, query in stored.items())
        except Outage as outage:
            yield Health("Stored queries", "error", str(outage))
    yield from _guesses(config)
    if config.access.roles and misfits:
        yield Health("Roles", "warning", "Not checked until the joins and tables fit.")
    elif config.access.roles:
        yield from _roles(config, definitions)


def _connection(warehouse: Warehouse) -> Iterator[Health]:
    engine, catalog = warehouse.engine, warehouse.catalog
    if catalog.tables:
        yield Health(
            "Warehouse", "ok", f"{engine.title} at {engine.place}, {counted(len(catalog.tables), 'table')}"
        )
    else:
        fix = "Check the URL, `warehouse.exclude` and the account's grants."
        yield Health("Warehouse", "error", f"{engine.place} shows no table. {fix}")
    for sentence in catalog.unreadable:
        yield Health(
            "Table", "warning", f"{sentence.rstrip('.')}. Repair it, or add it to `warehouse.exclude`."
        )
    writes = None
    with suppress(*_TROUBLE):
        writes = engine.can_write()
    if writes is False:
        yield Health("Account", "ok", "it cannot write")
    else:
        finding = "It can write" if writes else "It is not known whether it can write"
        yield Health(
            "Account", "warning", f"{finding}. askbi only reads: give it an account that can do no more."
        )


def _guesses(config: Config) -> Iterator[Health]:
    written = (*config.metrics.values(), *config.dimensions.values(), *config.segments.values())
    if guessed := sum(definition.guess for definition in written):
        fix = "Check each, and delete its `guess: true`."
        yield Health("Guesses", "warning", f"Nobody has accepted {counted(guessed, 'definition')}. {fix}")


def _roles(config: Config, definitions: Definitions) -> Iterator[Health]:
    try:
        with closing(Warehouse(config)) as warehouse:
            for name in config.access.roles:
                connection = warehouse.connection(name)
                seen = counted(len(connection.catalog.tables), "table")
                yield Health(f"Role {name}", "ok", f"sees {seen}")
                for doubt in _uneven_targets(connection, definitions):
                    yield Health(f"Role {name}", "warning", doubt)
    except _TROUBLE as error:
        yield Health("Roles", "error", str(error))


def _uneven_targets(connection: Connection, definitions: Definitions) -> Iterator[str]:
    """A role that sees one region's revenue and every region's target would seem to have missed it."""
    catalog = connection.catalog
    for metric in definitions.metrics.values():
        target = definitions.metrics.get(metric.target or "")
        actual, planned = ({leaf.table for leaf in m.leaves} if m else set() for m in (metric, target))
        if planned and actual | planned <= catalog.tables.keys() and any(map(connection.limits, actual)):
            for key in sorted(key for key in planned if not connection.limits(key)):
                yield (
                    f"It sees a part of {metric.name} but all of its target, so the two cannot be compared. "
                    f"Add {catalog.label(catalog.tables[key])} to the role's `rows` or `deny`."
                )


def _schedules(config: Config, environment: Environment, store: Store, today: date) -> Iterator[Health]:
    try:
        service = Service(config, environment, store, today)
    except _TROUBLE:
        yield Health("Schedules", "warning", "Not checked until the rest of askbi.yml works.")
        return
    with closing(service.warehouse):
        yield from service.schedules.health()


def _model(config: Config, environment: Environment) -> Iterator[Health]:
    try:
        endpoint = find_endpoint(config, environment)
    except SettingsError as error:
        yield Health("Model", "error", str(error))
        return
    if endpoint is None:
        yield NO_MODEL
        return
    from bot.agent.round_trip import check_model

    yield from check_model(endpoint, config.model or ModelSettings())
