"""A conversation in the terminal."""

import sys
from collections.abc import Callable
from contextlib import suppress

from pydantic_core import to_json

from agent.agent import MOST_TURNS
from agent.answer import Answer
from agent.model.cache import CachedPlan
from api import terminal
from api.client import Client
from api.downloads import save_file
from graphdb.errors import BrainError
from wiki.contents import Contents

PROMPT = "> "
QUIT = ("/quit", "/exit")


class TerminalChat:
    def __init__(self, client: Client, *, debug: bool) -> None:
        self._client, self._debug = client, debug
        self._questions: list[str] = []
        self._commands: dict[str, tuple[Callable[[], None], str]] = {
            "/reset": (self._reset, "Forget the conversation."),
            "/debug": (self._toggle_debug, "Show or hide how each answer was made."),
            "/documents": (self._list_documents, "List the documents."),
            "/cache": (self._show_cache, "Show the model's cached plans."),
            "/cache clear": (self._clear_cache, "Forget them."),
            "/help": (self._help, "Show this."),
        }

    def run(self) -> None:
        """Until the input ends. Ctrl-C drops only the line or the answer under way."""
        is_typed = sys.stdin.isatty()
        if is_typed:
            with suppress(ImportError):
                import readline  # noqa: F401  (gives `input` line editing and recall)
            terminal.note("Ask a question. /help lists the commands, and Ctrl-D leaves.", "dim")
        while True:
            try:
                line = input(PROMPT if is_typed else "").encode(errors="replace").decode().strip()
                if line.lower() in QUIT:
                    return
                if line:
                    self._handle(line)
                    print(flush=True)
            except EOFError:
                return
            except KeyboardInterrupt:
                if not is_typed:
                    raise
                print()
            except BrainError as error:
                terminal.show_error(error)

    def _handle(self, line: str) -> None:
        if not line.startswith("/"):
            self._ask(line)
        elif command := self._commands.get(" ".join(line.lower().split())):
            command[0]()
        else:
            terminal.warn(f"There is no command {line}. /help lists them.")

    def _ask(self, question: str) -> None:
        answer = self._client.ask(question, self._questions[-MOST_TURNS:])
        # A question that was turned away is not sent again, and no follow-up may attach to the one before it.
        self._questions = [] if answer.status in ("invalid", "refused") else [*self._questions, question]
        if answer.format == "html":
            terminal.note('The answer is an HTML page. Save it with: brain ask "..." > page.html')
        else:
            terminal.show_answer(answer)
        if answer.artifact_url:
            save_file(answer.artifact_url, self._client.file)
        if self._debug:
            _show_workings(answer)

    def _reset(self) -> None:
        self._questions.clear()
        terminal.note("The conversation is forgotten.")

    def _toggle_debug(self) -> None:
        self._debug = not self._debug
        terminal.note(f"The debug view is {'on' if self._debug else 'off'}.")

    def _list_documents(self) -> None:
        contents = self._client.request("GET", "/wiki?label=Document&limit=100000", None, Contents)
        rows = [[entry.key, entry.name] for section in contents.sections for entry in section.entries]
        _show(["key", "title"], sorted(rows), "There are no documents.")

    def _show_cache(self) -> None:
        plans = self._client.request("GET", "/plan-cache", None, list[CachedPlan])
        rows = [[each.question, each.reading or each.tool, f"{each.hits:,}"] for each in plans]
        _show(["question", "reading", "hits"], rows, "No plan is cached.")

    def _clear_cache(self) -> None:
        cleared = self._client.request("DELETE", "/plan-cache", None, dict[str, int])["cleared"]
        terminal.note(f"Plans cleared: {cleared:,}.")

    def _help(self) -> None:
        rows = [[name, purpose] for name, (_, purpose) in self._commands.items()]
        terminal.show_table(["command", ""], [*rows, [QUIT[0], "Leave."]])


def _show(columns: list[str], rows: list[list[str]], otherwise: str) -> None:
    if rows:
        terminal.show_table(columns, rows)
    else:
        terminal.note(otherwise)


def _show_workings(answer: Answer) -> None:
    rows = [["status", f"{answer.status}, {answer.basis}"], ["reading", answer.reading or ""]]
    rows += [["cypher", f"{query.cypher}\n{to_json(query.parameters).decode()}"] for query in answer.queries]
    rows.append(["evidence", f"{len(answer.evidence.nodes):,} nodes, {len(answer.evidence.edges):,} edges"])
    if run := answer.run:
        rows += [
            ["planner", run.planner or ""],
            ["steps", ", ".join(f"{step.name} {step.duration_ms:,.1f} ms" for step in run.steps)],
            *([call.kind, f"{call.name} {call.duration_ms:,.1f} ms {call.detail or ''}"] for call in run.tool_calls),
            ["tokens", f"{run.tokens:,}" if run.tokens else ""],
            ["cost", f"{run.cost:,.4f}" if run.cost else ""],
            ["flags", ", ".join(run.policy_flags)],
            ["checks", "\n".join([run.evaluation.verdict, *filter(None, (c.fault for c in run.evaluation.checks))])],
            ["run", run.run_id],
        ]
    terminal.show_table(["debug", ""], [row for row in rows if row[1]])
