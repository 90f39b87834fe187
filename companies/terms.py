"""A company's business terms, from `terms.yaml`: what its words can refer to."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import Field as Described

from cypher.fragments import Fragments
from cypher.kinds import kind_of
from cypher.paths import Paths
from cypher.plan import Arithmetic, Condition, Defined, Field, Function, Holds, Hop, OneOf, Related, Term, Value
from cypher.walk import definition
from graphdb.declarations import Declaration, Declared
from graphdb.schema import NUMERIC, Name, Schema


class LabelEntry(Declared):
    measure: str | None = Described(None, description="What its size is; for `how much` and `largest`.")
    date: str | None = Described(None, description="When it happened; for periods and `latest`.")
    single: bool = Described(False, description="There is only one, so a question need not say which.")
    gist: tuple[str, ...] = Described((), description="What is said of one when it is the answer.")
    shows: tuple[str, ...] = Described((), description="The columns of a list of them.")


class TermEntry(Declared):
    label: Name
    where: str | None = None
    value: str | None = None
    rate: str | None = Described(None, description="A condition; the term is the share of nodes that meet it.")
    date: str | None = None
    total: bool = Described(False, description="Its value is a total over nodes, as a balance is.")
    meaning: dict[str, str] = Described({}, description="By language, the definition that answers state.")


class TermsFile(Declared):
    labels: dict[Name, LabelEntry] = Described({}, description="How each label is spoken of by default.")
    terms: dict[Name, TermEntry] = Described({}, description="Named sets and values.")
    beside: dict[str, tuple[str, ...]] = Described({}, description="Values always shown with a property.")
    paths: tuple[tuple[Name, ...], ...] = Described((), description="Chains of labels that beat any other way.")
    ends: tuple[Name, ...] = Described((), description="Labels that no other way passes through.")
    flow: tuple[tuple[Name, ...], ...] = Described((), description="The columns of the graph's picture, in order.")
    duplicates: Name | None = Described(None, description="The relationship between two records of one thing.")
    absent: dict[Name, str] = Described({}, description="What no source holds, with its area.")
    implied: dict[str, tuple[str, ...]] = Described({}, description="What who, where or a bare unit may ask for.")


@dataclass(frozen=True)
class Meaning:
    """Nodes of a label, perhaps narrowed, perhaps with a value and a date of theirs."""

    label: str
    conditions: tuple[Condition, ...] = ()
    value: Value | None = None
    date: Value | None = None
    function: Function | None = None


@dataclass(frozen=True)
class Habits:
    """How a label is spoken of by default."""

    measure: Value | None = None
    date: Value | None = None
    gist: tuple[Value, ...] = ()
    shows: tuple[Value, ...] = ()
    single: bool = False


class Terms:
    def __init__(self, file: Path, schema: Schema) -> None:
        declaration = Declaration.read(file) if file.exists() else Declaration(file, "")
        self.declared = declared = declaration.parse(TermsFile)
        self._schema = schema
        self._terms: dict[str, Meaning] = {}
        self.paths = Paths(schema, ends=declared.ends)
        self.habits = dict.fromkeys(schema.labels, Habits())
        self.beside: dict[tuple[str, str], tuple[Value, ...]] = {}
        self.implied: dict[str, list[Meaning]] = {}
        _check_names(declared, declaration, schema)
        for index, chain in enumerate(declared.paths):
            with declaration.at("paths", index):
                self.paths.prefer(chain)
        for name, term in declared.terms.items():
            with declaration.at("terms", name):
                self._terms[name] = self._define(name, term)
        for label, entry in declared.labels.items():
            with declaration.at("labels", label):
                schema.properties(label)
                self.habits[label] = Habits(
                    measure=self.typed(label, entry.measure, NUMERIC),
                    date=self.typed(label, entry.date, ["date"]),
                    gist=tuple(self.value(label, text) for text in entry.gist),
                    shows=tuple(self.value(label, text) for text in entry.shows),
                    single=entry.single,
                )
        for reference, texts in declared.beside.items():
            with declaration.at("beside", reference):
                label = self.meaning(reference).label
                self.beside[label, reference.rpartition(".")[2]] = tuple(self.value(label, text) for text in texts)
        for word, references in declared.implied.items():
            with declaration.at("implied", word):
                self.implied[word] = [self.meaning(reference) for reference in references]

    def meaning(self, reference: str) -> Meaning:
        """What `Label`, `Label.property`, `Label.property=value` or a term's name stands for."""
        if reference in self._terms:
            return self._terms[reference]
        owner, _, option = reference.partition("=")
        label, _, name = owner.partition(".")
        if relative := self._relative(label, name, outgoing=True) or self._relative(name, label, outgoing=False):
            return relative
        if label not in self._schema.labels:
            raise ValueError(f"{label} is neither a label nor a term")
        if reference == label:
            return Meaning(label)
        declared = self._schema.property(label, name)
        if not option:
            return Meaning(label, value=Field(name), date=Field(name) if declared.type == "date" else None)
        if declared.values and option not in declared.values:
            raise ValueError(f"{option} is not among the values of {owner}")
        if declared.type == "boolean" and option in ("true", "false"):
            return Meaning(label, (OneOf(Field(name), (option == "true",)),))
        if declared.type not in ("text", "category", "list"):
            raise ValueError(f"{owner} is a {declared.type}: after = comes a text, true or false; else define a term")
        return Meaning(label, (OneOf(Field(name), (option,)),))

    def _relative(self, label: str, kind: str, outgoing: bool) -> Meaning | None:
        """Of a relationship among a label's nodes, `Label.TYPE` are those at its start and `TYPE.Label` at its end."""
        steps = (step for step in self.paths.among(label) if (step.type, step.outgoing) == (kind, outgoing))
        return next((Meaning(label, (Related(Hop(step)),)) for step in steps), None)

    def about(self, label: str) -> list[Meaning]:
        return [term for term in self._terms.values() if term.label in self._schema.lineage(label)]

    def counterpart(self, label: str, value: Value) -> Value | None:
        """The one property that the company's terms take this one from: the stock, for the minimum."""
        formulas = [definition(term.value) for term in self.about(label) if term.value]
        found = {
            each.left
            for each in formulas
            if isinstance(each, Arithmetic) and (each.operator, each.right) == ("-", value)
        }
        return found.pop() if len(found) == 1 else None

    def value(self, label: str, text: str) -> Value:
        """A fragment, or the value of a term."""
        term = self._terms.get(text)
        if term and term.value and term.label in self._schema.lineage(self.fragments(label).label):
            return term.value
        return self.fragments(label).value(text)

    def typed(self, label: str, text: str | None, types: Collection[str]) -> Value | None:
        """A value that may be left out, but must otherwise have one of these types."""
        value = self.value(label, text) if text else None
        if value and (found := kind_of(value, label, self._schema).type) not in types:
            raise ValueError(f"{text} has the type {found}, not {' or '.join(sorted(types))}")
        return value

    def fragments(self, label: str) -> Fragments:
        self._schema.properties(label)
        values = {(term.label, name): term.value for name, term in self._terms.items() if term.value}
        return Fragments(label, self._schema, self.paths, term_values=values)

    def _define(self, name: str, entry: TermEntry) -> Meaning:
        if name in self._schema.labels:
            raise ValueError("a term cannot have the name of a label")
        if entry.rate and (entry.value or entry.total):
            raise ValueError("a rate takes no value or total")
        read = self.fragments(entry.label)
        conditions = read.conditions(entry.where) if entry.where else ()
        meaning = Meaning(
            entry.label,
            conditions=(Term(name, conditions),) if conditions and entry.meaning else conditions,
            date=self.typed(entry.label, entry.date, ["date"]),
        )
        if entry.rate:
            return replace(meaning, value=Defined(name, Holds(Term(name, read.conditions(entry.rate)))), function="avg")
        value = self.value(entry.label, entry.value) if entry.value else None
        if entry.total and not self.typed(entry.label, entry.value, NUMERIC):
            raise ValueError("a total needs a value")
        if value and not isinstance(value, Field | Defined):
            value = Defined(name, value)
        return replace(meaning, value=value, function="sum" if entry.total else None)


def _check_names(declared: TermsFile, declaration: Declaration, schema: Schema) -> None:
    for index, label in enumerate(declared.ends):
        with declaration.at("ends", index):
            schema.properties(label)
    for index, column in enumerate(declared.flow):
        with declaration.at("flow", index):
            for label in column:
                schema.properties(label)
                if sum(label in other for other in declared.flow) > 1:
                    raise ValueError(f"{label} stands in more than one column")
    among_equals = {edge.type for edge in schema.relationships if edge.start == edge.end}
    if declared.duplicates and declared.duplicates not in among_equals:
        raise declaration.error(("duplicates",), "must name a relationship from a label to itself")
    for name, area in declared.absent.items():
        if area not in schema.areas:
            raise declaration.error(("absent", name), f"{area} is not among the areas")
