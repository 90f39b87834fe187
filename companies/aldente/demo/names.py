"""Made-up people, places and businesses."""

from collections.abc import Iterator
from itertools import chain, combinations, count
from random import Random

REGIONS = {
    "Ancona": "Marche",
    "Brescia": "Lombardia",
    "Cagliari": "Sardegna",
    "Catania": "Sicilia",
    "Como": "Lombardia",
    "Cuneo": "Piemonte",
    "Genova": "Liguria",
    "La Spezia": "Liguria",
    "Lecce": "Puglia",
    "Lucca": "Toscana",
    "Milano": "Lombardia",
    "Parma": "Emilia-Romagna",
    "Roma": "Lazio",
    "Salerno": "Campania",
    "Treviso": "Veneto",
    "Vicenza": "Veneto",
}
SALES_REPS = ["Chiara Bellandi", "Davide Orsini", "Federica Sanna", "Mattia Dell'Acqua", "Noè Castaldi"]
CARRIERS = ["Corriere Appennino", "Freccia Padana", "Trasporti Due Mari"]

_TRADES = {
    "GDO": ["{} Superstore S.p.A.", "Magazzini {} S.p.A.", "{} Market S.r.l.", "Empori {} S.p.A."],
    "distributor": ["{} Forniture S.r.l.", "Alimentari {} S.n.c.", "{} Grossisti S.r.l.", "Dispensa {} S.r.l."],
    "horeca": ["Taverna {}", "Albergo {}", "Bistrot {}", "Agriturismo {}", "{} Banqueting S.r.l."],
}
_SURNAMES = """
    Accardi Albanese Amadori Baldini Bassani Bellucci Bertolini Bonaccorsi Borghese Brambilla Calabrese Cantoni
    Carbone Cattaneo Cavalli Cipriani Corsini D'Angelo Dalmasso Donati Fabbri Falcone Fiorentino Fossati
    Franceschi Gagliardi Gentile Ghirardi Giordano Grimaldi Guerrini Iannone Lanzetta Leonardi Locatelli Longhi
    Maggioni Malaspina Mancuso Marangon Mazzola Melis Montanari Morandi Nardelli Negri Olivieri Orlando Pagano
    Palumbo Parodi Pastorino Perrone Piras Quaranta Ravasi Ricciardi Rovelli Ruggeri Sabatini Santoro Sartori
    Scarpa Silvestri Spadaro Tedeschi Tognoli Trevisan Ubaldi Valentini Venturi Vitale Volpi Zaccaria Zambon Zunino
""".split()  # noqa: SIM905


def business_names(rng: Random) -> Iterator[tuple[str, str]]:
    """Distinct names, each with its channel: one-family firms first, then partnerships of two, of three, and so on."""
    surnames = rng.sample(_SURNAMES, len(_SURNAMES))
    for partners in chain.from_iterable(_partnerships(surnames, size, rng) for size in count(1)):
        channel = rng.choices(list(_TRADES), [3, 3, 4])[0]
        *others, last = partners
        founders = f"{' '.join(others)} & {last}" if others else last
        yield rng.choice(_TRADES[channel]).format(founders), channel


def _partnerships(surnames: list[str], size: int, rng: Random) -> list[tuple[str, ...]]:
    groups = list(combinations(surnames, size))
    rng.shuffle(groups)
    return groups
