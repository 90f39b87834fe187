"""Which nodes a query reads, and what of them."""

from dataclasses import is_dataclass

from cypher.plan import Aggregate, Among, Condition, Field, Hop, Named, OneOf, Path, Query, Related, Selection, Step
from cypher.walk import definition, spelled_out
from ingest.slices import KEY, Edge, Need


def needs_of(query: Query) -> list[Need]:
    """One need for each selection and hop, outermost first. A template's own reads are not among them."""
    walk = _Walk()
    walk.visit(query, Need(""))
    return walk.needs


class _Walk:
    def __init__(self) -> None:
        self.needs: list[Need] = []

    def visit(self, part: object, here: Need) -> None:
        match part:
            case Selection():
                self._select(part)
            case Related(hop):
                self._follow((hop,), here)
            case Field(name, path):
                self._follow(path, here).properties.update(filter(None, [name]))
            case Aggregate(_, value, path):
                self.visit(value, self._follow(path, here))
            case tuple():
                for item in part:
                    self.visit(item, here)
            case _ if is_dataclass(part):
                members = dict(vars(part))
                if selection := members.pop("selection", None):
                    here = self._select(selection)
                self.visit(tuple(members.values()), here)

    def _select(self, selection: Selection) -> Need:
        need = self._narrow(Need(selection.label), selection.where)
        self.visit(selection.rank, need)
        return need

    def _follow(self, path: Path, here: Need) -> Need:
        for hop in path:
            there = here.along(hop.step.type, hop.step.outgoing, hop.step.label)
            here = self._narrow(there, hop.where)
        return here

    def _narrow(self, need: Need, where: tuple[Condition, ...]) -> Need:
        """Only what must hold of every node narrows them: nothing under a negation or among alternatives."""
        for condition in spelled_out(where):
            match condition:
                case Named(keys):
                    need.pins[KEY] = keys
                case OneOf(value, options) if isinstance(field := definition(value), Field):
                    texts = tuple(option for option in options if isinstance(option, str))
                    if field.name and not field.path and texts == options:
                        need.pins[field.name] = texts
                case Among(selection):
                    step = _Walk()._select(selection)
                    need.pins |= step.pins
                    _anchor(need, step.anchor)
                case Related(hop):
                    if keys := _keys(hop):
                        need.pins[_edge(hop.step)] = keys
                    need.ties.add(_edge(hop.step))
                    _anchor(need, (_edge(hop.step), _Walk()._narrow(Need(hop.step.label), hop.where)))
        self.needs.append(need)
        self.visit(where, need)
        return need


def _anchor(need: Need, anchor: tuple[Edge, Need] | None) -> None:
    """It replaces the need that led here, which may itself be anchored on this one, unless that is named."""
    if _is_named(anchor) and not (need.anchor and KEY in need.anchor[1].pins):
        need.anchor = anchor


def _is_named(anchor: tuple[Edge, Need] | None) -> bool:
    return anchor is not None and (KEY in anchor[1].pins or _is_named(anchor[1].anchor))


def _edge(step: Step) -> Edge:
    return Edge(step.type, incoming=not step.outgoing)


def _keys(hop: Hop) -> tuple[str, ...]:
    return next((each.keys for each in spelled_out(hop.where) if isinstance(each, Named)), ())
