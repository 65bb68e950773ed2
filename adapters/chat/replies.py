"""The reply to a question, or to a click on Verify, CSV or Show SQL."""

from contextlib import nullcontext
from dataclasses import replace

from adapters.chat.conversation import Conversation
from adapters.chat.errors import TELLABLE
from adapters.chat.task import Task
from adapters.chat.wording import headed, notice, sql_title
from adapters.presentation import Presentation, present
from bot.answer import Answer, Question
from bot.common.formatting import shortened
from bot.service import Service


def reply_to_question(service: Service, task: Task, question: Question, chat: Conversation) -> None:
    if task.quoted and (quoted := service.store.answers.by_message(task.quoted)):
        question = question.model_copy(update={"follows": quoted.answer.id})
    # Asking twice under one message key gives the stored answer, so nothing here runs twice.
    with nullcontext() if question.overheard else chat.working():
        answer = service.ask(question)
    if question.overheard and answer.status == "declined":
        return
    if answer.verdict:
        chat.reply(_verdict(service, answer, task), answer.id)
        return
    view = present(answer, may_trust=service.may_trust(task.asker))
    if task.picked:
        view = headed(f"Asked: “{shortened(question.text, 200)}”", view)
    if answer.sql and not answer.id:
        chat.show_sql(answer.text, answer.sql)
    elif key := chat.reply(view, answer.id):
        service.posted(answer.id, key)


def reply_to_click(service: Service, task: Task, chat: Conversation) -> None:
    """A click is not tried again: the person is told what stopped it, and the button is still there."""
    try:
        answer = task.clicked_answer(service)
        export = service.export(answer.id, task.asker) if task.kind == "csv" else None
    except TELLABLE as error:
        chat.tell(str(error))
        return
    if export:
        chat.send_file(export, answer.id)
    elif task.kind == "sql":
        chat.show_sql(sql_title(answer), answer.sql or "")
    else:
        with chat.working():
            view = _verified(service, answer, task)
        chat.reply(view, answer.id)


def _verified(service: Service, answer: Answer, task: Task) -> Presentation:
    try:
        return _verdict(service, service.verify(answer.id, task.asker).reply, task)
    except TELLABLE as error:
        return notice(str(error))


def _verdict(service: Service, rerun: Answer, task: Task) -> Presentation:
    view = present(rerun, may_trust=service.may_trust(task.asker))
    # An analyst who checks someone else's answer gets "Trust this" here.
    short = replace(
        notice(view.text),
        label=f"Verify of “{shortened(rerun.question, 200)}”",
        actions=[action for action in view.actions if action == "trust"],
    )
    if rerun.is_unchanged:
        return short
    return replace(short, warnings=view.warnings, table=view.table, notes=view.notes)
