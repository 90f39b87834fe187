"""Which variables are bound at each point of a statement, and the label of the nodes that they hold.

A node pattern with no label is safe only if its variable is bound: otherwise it matches any node in the database.
"""

from dataclasses import dataclass, field

from cypher.tokens import PREFIXES, Tokens

Variables = dict[str, str | None]
# What these return has the label of what they are given. A list has the label of its items.
KEEP_LABEL = frozenset({"collect", "head", "last", "reverse", "tail"})
QUANTIFIERS = frozenset({"all", "any", "none", "single"})


@dataclass
class Frame:
    """The inside of one pair of brackets."""

    opening: int
    variables: Variables
    imported: Variables = field(default_factory=dict)
    matching: bool = False
    is_call: bool = False
    projected: Variables | None = None
    dropped: Variables = field(default_factory=dict)


class Scopes:
    """Call `visit` for each token in turn."""

    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens
        self._frames = [Frame(-1, {})]
        self._last_label: Variables = {}

    @property
    def frame(self) -> Frame:
        return self._frames[-1]

    @property
    def columns(self) -> tuple[str, ...]:
        """After the last token, the names that the statement returns."""
        return tuple(self.frame.variables if self.frame.projected is None else self.frame.projected)

    def label(self, index: int) -> str | None:
        token = self._tokens.at(index)
        return self.frame.variables.get(token.text) if token.is_name else None

    def owner(self, index: int) -> str | None:
        """ORDER BY may still read the properties of what the clause before it dropped."""
        return self.label(index) or next(
            (label for frame in self._frames[::-1] if (label := frame.dropped.get(self._tokens.at(index).text))), None
        )

    def bind(self, index: int, label: str | None, variables: Variables | None = None) -> None:
        """With no label, as for `row[0] AS n`, the name is taken to mean what it last did."""
        name = self._tokens.at(index).text
        if name.upper() in PREFIXES:
            raise self._tokens.error(index, f"a variable may not be named {name}")
        self._last_label[name] = label or self._last_label.get(name)
        (self.frame.variables if variables is None else variables)[name] = self._last_label[name]

    def visit(self, index: int) -> None:
        tokens = self._tokens
        if index in tokens.closing:
            self._frames.append(self._opened(index))
        elif index == tokens.closing.get(self.frame.opening):
            inner = self._frames.pop()
            if inner.is_call:
                self.frame.variables |= inner.projected or inner.variables
        elif tokens.is_clause(index):
            self._begin_clause(index)
        elif tokens.syntax(index) == "IN" and self._declares(index - 1):
            self.bind(index - 1, self.label(index + 1) if tokens.syntax(index + 2) not in (".", "[") else None)

    def _opened(self, index: int) -> Frame:
        tokens, outer = self._tokens, self.frame
        before = tokens.at(index - 1)
        if tokens.syntax(index) == "(" and outer.matching:
            is_path = tokens.syntax(index + 1) == "(" or tokens.syntax(index + 2) == "="
            return Frame(index, outer.variables, matching=is_path)
        if tokens.syntax(index) == "(" and not before.is_name:
            return Frame(index, outer.variables)
        if tokens.syntax(index) == "{" and (imports := self._imports(index)) is not None:
            return Frame(index, dict(imports), imports, is_call=True)
        matching = tokens.syntax(index) == "{" and before.text.upper() in ("EXISTS", "COUNT")
        return Frame(index, dict(outer.variables), dict(outer.variables), matching)

    def _imports(self, brace: int) -> Variables | None:
        """What `CALL (a, b) {` or `CALL {` hands to its subquery."""
        tokens, opening = self._tokens, brace - 1
        if tokens.syntax(opening) == "CALL":
            return {}
        while tokens.syntax(opening) in (")", ",", "*", "") and opening > 0:
            opening -= 1
        if not tokens.spell(opening - 1, "CALL", "(") or tokens.closing[opening] != brace - 1:
            return None
        names = {tokens.at(index).text for index in range(opening, brace)}
        return {name: label for name, label in self.frame.variables.items() if name in names or "*" in names}

    def _begin_clause(self, index: int) -> None:
        tokens, frame = self._tokens, self.frame
        keyword = tokens.syntax(index)
        if frame.projected is not None:
            frame.dropped, frame.variables, frame.projected = frame.variables, frame.imported | frame.projected, None
        frame.matching = keyword == "MATCH"
        if keyword == "UNION":
            frame.variables = dict(frame.imported)
        elif keyword == "UNWIND":
            self._project(tokens.items(index)[0], frame.variables, frame.variables)
        elif keyword in ("WITH", "RETURN"):
            importing = frame.is_call and tokens.syntax(frame.opening - 1) == "CALL" and index == frame.opening + 1
            frame.projected = {}
            for item in tokens.items(index):
                self._project(item, self._frames[-2].variables if importing else frame.variables, frame.projected)

    def _project(self, item: range, visible: Variables, projected: Variables) -> None:
        tokens = self._tokens
        if len(item) == 1:
            name = tokens.at(item[0]).text
            projected |= {each: label for each, label in visible.items() if name in (each, "*")}
        elif len(item) > 2 and tokens.syntax(item[-2]) == "AS":
            words = [tokens.at(index).text for index in item[:-2] if tokens.syntax(index) not in ("(", ")", "DISTINCT")]
            keeps = words and all(word.lower() in KEEP_LABEL for word in words[:-1])
            self.bind(item[-1], visible.get(words[-1]) if keeps else None, projected)

    def _declares(self, index: int) -> bool:
        """Whether `x IN list` introduces x, as in a comprehension, rather than tests it."""
        tokens, opening = self._tokens, self.frame.opening
        function = tokens.at(opening - 1).text.lower()
        if not tokens.at(index).is_name:
            return False
        if tokens.syntax(opening) == "(" and function == "reduce":
            return tokens.syntax(index - 1) == ","
        return index == opening + 1 and (tokens.syntax(opening) == "[" or function in QUANTIFIERS)
