"""What the demo company makes and buys. It is the same at every seed and scale, as the demo documents describe it."""

from typing import NamedTuple


class Product(NamedTuple):
    sku: str
    name: str
    carton_cents: int
    carton_kg: float
    components: dict[str, float]


class Material(NamedTuple):
    name: str
    unit: str
    supplier: str


SUPPLIERS = {
    "SUP-001": ("Molino Tre Querce", "semolina", "Altamura"),
    "SUP-002": ("Macine di Capitanata", "semolina", "Foggia"),
    "SUP-003": ("Biomacina Valmarecchia", "semolina", "Rimini"),
    "SUP-004": ("Granai dell'Ofanto", "wheat", "Barletta"),
    "SUP-005": ("Astucci Serravalle", "packaging", "Alessandria"),
    "SUP-006": ("Ondulati Piave", "packaging", "Treviso"),
    "SUP-007": ("Polifilm Ticino", "packaging", "Pavia"),
    "SUP-008": ("Adesiva Marchigiana", "labels", "Fermo"),
    "SUP-009": ("Tipolito Arno", "labels", "Pisa"),
    "SUP-010": ("Pigmenti Sebino", "ink", "Brescia"),
    "SUP-011": ("Bancali Val di Non", "logistics", "Trento"),
    "SUP-012": ("Corriere Appennino", "logistics", "Modena"),
}

MATERIALS = {
    "RAW-SEM-001": Material("Bronze-die semolina", "kg", "SUP-001"),
    "RAW-SEM-002": Material("Fine remilled semolina", "kg", "SUP-002"),
    "RAW-SEM-003": Material("Certified organic semolina", "kg", "SUP-003"),
    "RAW-WHE-001": Material("Apulian durum grain", "kg", "SUP-004"),
    "RAW-BOX-001": Material("Window box, half kilo", "pieces", "SUP-005"),
    "RAW-BOX-002": Material("Window box, quarter kilo", "pieces", "SUP-005"),
    "RAW-BOX-003": Material("Catering box, one kilo", "pieces", "SUP-006"),
    "RAW-BOX-004": Material("Kraft box, half kilo", "pieces", "SUP-005"),
    "RAW-CRT-001": Material("Corrugated outer case", "pieces", "SUP-006"),
    "RAW-FLM-001": Material("Pallet wrap", "rolls", "SUP-007"),
    "RAW-LBL-001": Material("Barcode sticker", "pieces", "SUP-008"),
    "RAW-LBL-002": Material("Green leaf sticker", "pieces", "SUP-009"),
    "RAW-INK-001": Material("Date-coding ink", "litres", "SUP-010"),
    "RAW-PAL-001": Material("Heat-treated pallet", "pieces", "SUP-011"),
}

# Code: name, semolina, and for a carton of 500 g boxes its price in cents and the boxes in it.
_SHAPES = {
    "VER": ("Vermicelli n.7", "RAW-SEM-001", 890, 20),
    "TRO": ("Trofie n.36", "RAW-SEM-001", 940, 20),
    "CAV": ("Cavatappi n.87", "RAW-SEM-002", 825, 16),
    "PAP": ("Pappardelle n.101", "RAW-SEM-001", 1260, 12),
    "LUM": ("Lumache n.42", "RAW-SEM-002", 870, 16),
    "MAF": ("Mafaldine n.16", "RAW-SEM-001", 1015, 12),
    "RAD": ("Radiatori n.68", "RAW-SEM-002", 905, 16),
    "CAP": ("Capellini n.1", "RAW-SEM-002", 795, 24),
    "STR": ("Strozzapreti n.58", "RAW-SEM-001", 980, 20),
    "ANE": ("Anelletti n.27", "RAW-SEM-002", 800, 20),
    "CAL": ("Calamarata n.129", "RAW-SEM-001", 1080, 12),
    "SED": ("Sedanini n.53", "RAW-SEM-002", 810, 16),
}

# SKU ending: name ending, box, kilos in a pack, price against a carton of 500 g boxes, and the shapes sold that way.
_RANGES = {
    "500": (" - 500g box", "RAW-BOX-001", 0.5, 1.0, list(_SHAPES)),
    "BIO-500": (" Bio - 500g box", "RAW-BOX-004", 0.5, 1.3, ["VER", "TRO", "LUM", "STR"]),
    "250": (" - 250g box", "RAW-BOX-002", 0.25, 0.9, ["VER", "PAP", "CAP", "ANE"]),
    "1000": (" - 1kg box", "RAW-BOX-003", 1.0, 1.15, ["CAV", "RAD", "SED", "CAL"]),
}


def _product(code: str, ending: str) -> Product:
    shape, semolina, cents, packs = _SHAPES[code]
    pack, box, kilos, markup, _ = _RANGES[ending]
    packs = {"250": 32, "1000": 10}.get(ending, packs)
    organic = ending.startswith("BIO")
    components = {
        "RAW-SEM-003" if organic else semolina: round(packs * kilos * 1.05, 2),
        box: packs,
        "RAW-CRT-001": 1,
        "RAW-LBL-002" if organic else "RAW-LBL-001": 1,
        "RAW-INK-001": 0.01,
    }
    return Product(f"PAS-{code}-{ending}", shape + pack, round(cents * markup), packs * kilos, components)


PRODUCTS = {
    product.sku: product
    for ending, (*_, codes) in _RANGES.items()
    for product in (_product(code, ending) for code in codes)
}
