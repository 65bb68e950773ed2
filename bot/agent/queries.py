"""The tools whose result can be the answer."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from bot.agent.attempt import Attempt, as_misuse
from bot.agent.budget import rows_text
from bot.agent.privacy import shares_rows
from bot.agent.reply_text import bare_sql
from bot.agent.tool import Tool
from bot.answer import Answer
from bot.answering.arguments import RequestArguments
from bot.answering.governed import answer_request
from bot.answering.json_arguments import Arguments
from bot.answering.trusted import answer_trusted
from bot.checks.summary import summarise
from bot.checks.units import with_units
from bot.common.formatting import counted
from bot.common.values import Cell
from bot.errors import Refusal
from bot.narration.wording import result_answer
from bot.state import ThreadState
from bot.turn import Turn
from bot.warehouse.clock import pinned
from bot.warehouse.result import Result
from config.section import Texts


class Query(Tool):
    """A tool whose result can be the answer."""

    assumptions: Texts = []
    standalone: str = ""  # The rules explain it once, for all of these tools.

    def use(self, attempt: Attempt) -> str:
        asked = self.model_dump(exclude={"assumptions", "standalone"})
        if attempt.best and attempt.best_call == asked:
            attempt.closing, attempt.problem = True, None
            return "You ran this before, and that result is the answer. Close now."
        answer, advice = self.run(attempt)
        state = answer.state.replace(standalone=self.standalone or None)
        attempt.best, attempt.assumptions = answer.replace(state=state), self.assumptions
        attempt.best_call, attempt.problem = asked, None
        return (
            "\n".join([_shown(answer, attempt.turn), *advice] if answer.sql else advice)
            or "It gave no result."
        )

    def run(self, attempt: Attempt) -> tuple[Answer, list[str]]:
        """The answer as code words it, and what else the model should know."""
        raise NotImplementedError


class RunSql(Query):
    """Run one read-only query and return its result."""

    name = "run_sql"
    sql: str
    explore: bool = Field(False, description="True for a look at the data that is not the answer")

    def use(self, attempt: Attempt) -> str:
        turn = attempt.turn
        self.sql = bare_sql(self.sql, turn.connection.dialect)
        if self.explore:
            return _shown(turn.connection.run(_without_clock(self.sql, turn), "explore"), turn)
        return super().use(attempt)

    def run(self, attempt: Attempt) -> tuple[Answer, list[str]]:
        turn = attempt.turn
        sql = _without_clock(self.sql, turn)
        result = turn.connection.run(sql)
        if turn.connection.catalog.functions and (function := turn.connection.check(result.sql).plain_call):
            return result_answer(result, "trusted", turn.config, [function.name]), []
        review = attempt.reviewer.review(result)
        answer = result_answer(result, "generated", turn.config)
        checked = {
            "warnings": review.findings + answer.warnings,
            "checks": review.ran,
            "formats": with_units(answer.formats, result, turn, {}),
            "details": [summary] if (summary := summarise(result.sql, turn.connection)) else [],
            # "Trust this" needs to know which dates were the clock.
            "state": ThreadState(unpinned=None if sql == self.sql else self.sql),
        }
        codes = {finding.code for finding in review.findings}
        advice = [f"Check: {hint}" for hint in review.hints]
        if codes - attempt.told:
            advice.append("Repair the query once. If it is right as it is, close, and the asker is warned.")
        elif codes:
            attempt.closing = True
            advice.append("The asker will be warned of this. Close now.")
        attempt.told |= codes
        return answer.model_copy(update=checked), advice


class QueryMetric(Query, RequestArguments):
    """Compute defined metrics. Use it only if the arguments can say all of the question."""

    name = "query_metric"

    @classmethod
    def offered(cls, turn: Turn) -> bool:
        return bool(turn.definitions.metrics)

    def run(self, attempt: Attempt) -> tuple[Answer, list[str]]:
        turn = attempt.turn
        with as_misuse():
            request = self.request(turn.calendar)
        answer = answer_request(request, turn)
        return answer, told_in_words(answer, turn)


class Parameter(Arguments):
    name: str
    value: Cell


def _pairs(given: Any) -> Any:
    return (
        [{"name": name, "value": value} for name, value in given.items()]
        if isinstance(given, dict)
        else given
    )


class RunTrusted(Query):
    """Run one of the trusted queries among the definitions."""

    name = "run_trusted"
    query: str = Field(description="Its name")
    # A list, since Gemini refuses an object with no fixed properties. An object is read too.
    arguments: Annotated[list[Parameter], BeforeValidator(_pairs)] = []

    @classmethod
    def offered(cls, turn: Turn) -> bool:
        return bool(turn.definitions.trusted)

    def run(self, attempt: Attempt) -> tuple[Answer, list[str]]:
        arguments = {parameter.name: parameter.value for parameter in self.arguments}
        answer = answer_trusted(self.query, arguments, attempt.turn)
        return answer, told_in_words(answer, attempt.turn)


def _without_clock(sql: str, turn: Turn) -> str:
    try:
        checked = turn.connection.check(sql).sql
    except Refusal:  # Running it refuses it again, and audits that.
        return sql
    fixed = pinned(checked, turn.now, turn.connection.dialect)
    return sql if fixed == checked else fixed


def told_in_words(answer: Answer, turn: Turn) -> list[str]:
    """What the model may know of an answer that code has worded."""
    if not shares_rows(turn.config):
        return [f"Warning: {finding.code}" for finding in answer.warnings]
    said = [answer.text[:600], *answer.details, *answer.notes, *(f.message for f in answer.warnings)]
    return [f"In words: {' · '.join(said)}"]


def _shown(result: Answer | Result, turn: Turn) -> str:
    if shares_rows(turn.config):
        return rows_text(result.columns, result.rows, result.truncated)
    # Not even the columns' names, which a PIVOT takes from cells.
    return f"It ran, and gave {'more than ' * result.truncated}{counted(len(result.rows), 'row')}."
