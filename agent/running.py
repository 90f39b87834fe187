"""Running the queries of one question."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from agent.catalogue import Catalogue
from agent.cells import Cells
from agent.columns import columns_of
from agent.evidence import MOST_NODES, Gathering
from agent.fetching import COUNT, has_cells_apart, tallies_of, to_fetch
from agent.results import Cell, Group, Groups, Result, Row, Rows, Sides, TemplateRows, native
from agent.statements import Statements
from companies.company import Company
from cypher.compiler import (
    WITNESSES,
    Statement,
    compile_cells,
    compile_grouping,
    compile_keys,
    compile_listing,
)
from cypher.plan import (
    Aggregate,
    Among,
    Compare,
    Constant,
    Contains,
    Contrast,
    Field,
    Grouping,
    Hop,
    Listing,
    Named,
    OneOf,
    Overall,
    Query,
    Selection,
    TemplateCall,
    Value,
)
from cypher.templates import EVIDENCE, SUBJECT, TODAY, Template
from cypher.walk import Part, parts, rewrite
from graphdb.words import LEAST_INDEXED

# Totals are over all rows; these limit only what is shown.
ROWS_SHOWN = 100
ROWS_BEHIND_A_FIGURE = 40
MOST_EXPLAINED = 3

MOST_KEYS_IN_A_STEP = 100_000
ROWS_IN_A_PAGE = 500


class NotHeldError(Exception):
    """No source gives this property, or any node of this label."""

    def __init__(self, label: str, name: str | None) -> None:
        super().__init__()
        self.label, self.name = label, name


class NoYardstickError(Exception):
    """Nothing can be compared with this, since it is unknown."""

    def __init__(self, yardstick: Overall) -> None:
        super().__init__()
        self.yardstick = yardstick


class TooManyRowsError(Exception):
    """Going on would use only some of the rows. `phrase` words the refusal, with the two numbers."""

    def __init__(self, phrase: str, count: int, most: int) -> None:
        super().__init__()
        self.phrase, self.count, self.most = phrase, count, most


class Run:
    def __init__(self, company: Company, catalogue: Catalogue, statements: Statements, today: date) -> None:
        self._company, self._schema, self._catalogue = company, company.schema, catalogue
        self._statements, self._today = statements, today
        self.gathering = Gathering()
        self.steps: dict[Selection, Rows] = {}

    def result(self, query: Query) -> Result:
        self.check_held(query)
        match query:
            case Listing():
                return self._explained(self.listing(query))
            case Grouping():
                return self._grouping(query)
            case Contrast():
                return Sides(query, self.listing(query.first), self.listing(query.second))
            case TemplateCall(name, subject, arguments):
                template = self._company.templates[name]
                return self._template(template, self.keys(subject) if template.takes_keys else [], dict(arguments))

    def listing(self, listing: Listing, shown: int | None = None, *, only_asked: bool = False) -> Rows:
        label, columns = listing.selection.label, columns_of(listing, self._company)
        columns = columns._replace(beside=(), card=()) if only_asked else columns
        cells, values = Cells(self._schema, label), columns.all
        fetched = to_fetch(listing, values, cells)
        shown = shown or (ROWS_BEHIND_A_FIGURE if listing.intent == "figures" else ROWS_SHOWN)
        record = self._listed(self._resolved(fetched), shown)
        figures = dict(zip((COUNT, *fetched.measures), record["figures"], strict=True))
        for node, *evidence in record["rows"]:
            self.gathering.add([node], first=True)
            self.gathering.add(evidence)
        rows = [cells.row(node, computed, values) for node, _, *computed in record["rows"]]
        if not listing.selection.rank:
            rows.sort(key=lambda row: row.node["key"])
        self.gathering.note(listing, columns.asked + columns.beside, label, truncated=figures[COUNT] > len(rows))
        result = Rows(listing, figures[COUNT], cells.figures(listing.measures, figures), rows, *columns)
        if tallies := tallies_of(listing):
            result.holds, result.fails = (figures[tally] for tally in tallies)
        return result

    def count(self, selection: Selection) -> int:
        statement = compile_listing(self._resolved(Listing(selection, "figures")), self._schema, self._today, 0)
        return int(self._read(statement)["figures"][0])

    def sums(self, selection: Selection, values: Sequence[Value]) -> dict[Value, Cell]:
        measures = tuple(Aggregate("sum", value) for value in values)
        figures = self._aside().listing(Listing(selection, "figures", measures=measures), 1).measures if values else {}
        return dict(zip(values, figures.values(), strict=True))

    def every_row(self, result: Rows, most: int) -> Iterator[Row]:
        """A page at a time, so that memory does not grow with their number."""
        label, values = result.query.selection.label, tuple(result.rows[0].cells)
        keys = self._read(compile_keys(self._resolved(result.query.selection), self._schema, self._today, most))["keys"]
        cells = Cells(self._schema, label)
        for start in range(0, len(keys), ROWS_IN_A_PAGE):
            page, aside = keys[start : start + ROWS_IN_A_PAGE], self._aside()
            listing = aside._resolved(Listing(Selection(label, (Named(tuple(page)),)), columns=values))
            record = aside._listed(listing, len(page))
            rows = {node["key"]: cells.row(node, computed, values) for node, _, *computed in record["rows"]}
            yield from (rows[key] for key in page)

    def every_group(self, result: Groups, most: int) -> Groups:
        return self._aside()._grouping(result.query, most)

    def _aside(self) -> "Run":
        """A run whose rows stay out of the evidence."""
        aside = Run(self._company, self._catalogue, self._statements, self._today)
        aside.steps = dict(self.steps)
        return aside

    def _grouping(self, grouping: Grouping, shown: int = ROWS_SHOWN) -> Groups:
        label = grouping.selection.label
        cells = Cells(self._schema, label)
        measures = cells.with_units(grouping.measures)
        compiled = self._resolved(replace(grouping, measures=measures))
        record = self._read(compile_grouping(compiled, self._schema, self._today, shown))
        groups, truncated = [], False
        for keys, figures, evidence in record["rows"]:
            self.gathering.add(keys, first=True)
            self.gathering.add(evidence)
            found = dict(zip(measures, figures, strict=True))
            groups.append(Group(native(keys), cells.figures(grouping.measures, found)))
            truncated |= len(evidence) == WITNESSES
        self.gathering.note(grouping, (), label, truncated)
        return Groups(grouping, record["total"], groups)

    def _template(self, template: Template, keys: list[str], arguments: dict[str, Any]) -> TemplateRows:
        parameters = dict.fromkeys(template.header.parameters) | arguments | {SUBJECT: keys}
        if TODAY in parameters:
            parameters[TODAY] = self._today
        rows = self._statements.run(template.statement.text, parameters, self.gathering)
        self.gathering.add([list(row.values()) for row in rows])
        if rows:
            self.gathering.labels |= template.statement.labels
        shown = [{name: value for name, value in row.items() if name != EVIDENCE} for row in rows]
        return TemplateRows(template, shown)

    def _explained(self, result: Rows) -> Rows:
        if not 0 < result.total <= MOST_EXPLAINED:
            return result
        keys = [row.node["key"] for row in result.rows]
        for template in self._company.templates.values():
            header = template.header
            if header.subject == result.query.selection.label and Field(header.explains) in result.asked:
                result.explanations.append(self._template(template, keys, {}))
        return result

    def keys(self, selection: Selection) -> list[str]:
        match selection:
            case Selection(label, (Named(keys),), None):  # The last read tells of any that is missing.
                self.gathering.note(selection, (), label, truncated=False)
                return sorted(keys)
        if selection not in self.steps:
            step = self.listing(Listing(selection), MOST_NODES)
            if step.total > MOST_KEYS_IN_A_STEP:
                raise TooManyRowsError("step_too_large", step.total, MOST_KEYS_IN_A_STEP)
            self.steps[selection] = self.listing(step.query, step.total) if step.total > len(step.rows) else step
        return [row.node["key"] for row in self.steps[selection].rows]

    def _resolved(self, part: Part) -> Part:
        """Earlier steps are run, and their keys or figures stand in for them."""
        within = [each for each, _ in parts(part)]
        if any(isinstance(each, Compare) and isinstance(each.right, Overall) for each in within):
            return self._resolved(rewrite(part, self._with_figure))
        if step := next((each for each in within if isinstance(each, Among)), None):
            keys = Named(tuple(self.keys(step.selection)))
            return self._resolved(rewrite(part, lambda each: keys if each == step else each))
        return rewrite(part, self._narrowed) if any(isinstance(each, Contains) for each in within) else part

    def _narrowed(self, part: object) -> object:
        """A search of many long texts reads only those that an index cannot rule out."""
        if not isinstance(part, Selection | Hop):
            return part
        label = part.label if isinstance(part, Selection) else part.step.label
        for condition in part.where if self._catalogue.sizes.get(label, 0) >= LEAST_INDEXED else ():
            match condition:
                case Contains(Field(str(name), ()), phrase):
                    if (keys := self._statements.word_indexes.candidates(label, name, phrase)) is not None:
                        return replace(part, where=(Named(tuple(keys)), *part.where))
        return part

    def _with_figure(self, part: object) -> object:
        if not (isinstance(part, Compare) and isinstance(overall := part.right, Overall)):
            return part
        if isinstance(measure := overall.measure, Field):
            found = self.listing(Listing(overall.selection, columns=(measure,)))
            values = sorted({row.cells[measure].value for row in found.rows} - {None})
        else:
            found = self.listing(Listing(overall.selection, "figures", measures=(measure,)), shown=1)
            values = [each.value for each in found.measures.values() if each.value is not None]
        if not values and found.total:
            raise NoYardstickError(overall)
        if values and isinstance(measure, Field):
            return OneOf(part.left, tuple(values))
        return replace(part, right=Constant(values[0])) if values else Named(())

    def _listed(self, listing: Listing, shown: int) -> dict[str, Any]:
        schema, today, selection = self._schema, self._today, listing.selection
        if not has_cells_apart(listing, shown):
            return self._read(compile_listing(listing, schema, today, shown))
        record = self._read(compile_listing(replace(listing, columns=()), schema, today, shown))
        if rows := {row[0]["key"]: row for row in record["rows"]}:
            statement = compile_cells(selection.label, list(rows), listing.columns, schema, today)
            for key, *cells in self._read(statement)["rows"]:
                rows[key] += cells
        return record

    def _read(self, statement: Statement) -> dict[str, Any]:
        return self._statements.run(self._statements.validated(statement), statement.parameters, self.gathering)[0]

    def check_held(self, query: Query) -> None:
        for part, label in parts(query):
            if isinstance(part, Field) and (label, part.name) in self._catalogue.never_known:
                raise NotHeldError(label, part.name)
            if isinstance(part, Hop | Selection) and label in self._catalogue.empty and self._schema.labels[label].link:
                raise NotHeldError(label, None)
