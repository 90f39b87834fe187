"""What the planner needs to know of the data: names, category values, duplicates, and how much is unknown."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from agent.census import Census


@dataclass
class Catalogue:
    names: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    """By label, the keys that have each name or alias."""
    values: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    """By label and property, the values that the schema does not declare."""
    twins: dict[tuple[str, str], tuple[str, ...]] = field(default_factory=dict)
    """By label and key, all the keys of a thing that was entered more than once."""
    never_known: set[tuple[str, str]] = field(default_factory=set)
    """Properties that apply to some nodes and are known for none."""
    partly_known: set[tuple[str, str]] = field(default_factory=set)
    empty: set[str] = field(default_factory=set)
    """Labels with no nodes."""
    numbered: set[str] = field(default_factory=set)
    """Labels whose keys are bare numbers."""
    texts: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    """By label and property, the free texts that look like names, such as a contact's."""
    years: dict[tuple[str, str], range] = field(default_factory=dict)
    """By label and property, the years from the first date to the last."""
    sizes: dict[str, int] = field(default_factory=dict, compare=False)
    """By label. A change in these alone needs no new planner."""

    @classmethod
    def of(cls, censuses: Mapping[str, Census]) -> "Catalogue":
        """The order of the labels decides between equal readings of a name."""
        catalogue = cls()
        for label, census in censuses.items():
            if census.names is not None:
                catalogue.names[label] = census.names
            catalogue.values |= {(label, name): values for name, values in census.values.items()}
            catalogue.texts |= {(label, name): texts for name, texts in census.texts.items()}
            catalogue.twins |= {(label, key): keys for key, keys in census.twins.items()}
            catalogue.years |= {(label, name): range(first, last + 1) for name, (first, last) in census.years.items()}
            catalogue.never_known |= {(label, name) for name in census.never_known}
            catalogue.partly_known |= {(label, name) for name in census.partly_known}
            catalogue.sizes[label] = census.size
        catalogue.empty = {label for label, census in censuses.items() if not census.size}
        catalogue.numbered = {label for label, census in censuses.items() if census.is_numbered}
        return catalogue
