"""Remakes the demo's question file from demo_questions.yaml: `python -m scripts.demo_questions`.

The expected values come from SQL over the demo's rows, so they owe nothing to the graph or the planner.
"""

import json
import sqlite3
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any

import yaml

from companies.aldente.demo import QUESTIONS, QUESTIONS_DAY
from companies.aldente.demo.data import DemoCompany

Row = dict[str, Any]

DRAFTS = Path(__file__).with_suffix(".yaml")


def question_file() -> str:
    lines = []
    with closing(_database(DemoCompany(today=QUESTIONS_DAY))) as database:
        for kind, drafts in yaml.safe_load(DRAFTS.read_text("utf-8")).items():
            for number, draft in enumerate(drafts, 1):
                case = {"id": f"{kind}-{number}", "kind": kind} | _computed(draft, database)
                lines.append(json.dumps(case, ensure_ascii=False) + "\n")
    return "".join(lines)


def _computed(draft: Row, database: sqlite3.Connection) -> Row:
    queries = {key: value for key, value in draft.items() if str(value).startswith("SELECT ")}
    case = {key: value for key, value in draft.items() if key not in queries}
    for key, query in queries.items():
        rows = [[_tidy(value) for value in row] for row in database.execute(query)]
        values = [value for row in rows for value in row]
        if not values or None in values:
            raise ValueError(f"No value for `{key}` of: {draft['question']}")
        if key == "pairs":
            case[key] = rows
        elif key == "yes":
            case[key] = bool(values[0])
        elif key == "list":
            pattern = values[0].partition("-")[0] + r"(?:-[A-Z]+)*(?:-\d+)+"
            case |= {"facts": values, "only": {"pattern": pattern, "ids": values}, "evidence": values}
        else:
            case[key] = values
    return case | ({"how": "; ".join(queries.values())} if queries else {})


def _tidy(value: object) -> object:
    return round(value, 2) if isinstance(value, float) else value


def _database(company: DemoCompany) -> sqlite3.Connection:
    tables = company.tables | {
        "lines": [line | {"order_id": order["id"]} for order in company.tables["orders"] for line in order["lines"]],
        "parts": [part | {"sku": bom["sku"]} for bom in company.tables["bom"] for part in bom["components"]],
        "said": [asdict(truth) | {"call_id": key} for key, truth in company.truth.items()],
    }
    database = sqlite3.connect(":memory:")
    for name, rows in tables.items():
        columns = [column for column, value in rows[0].items() if not isinstance(value, list)]
        database.execute(f"CREATE TABLE {name} ({', '.join(f'[{column}]' for column in columns)})")
        database.executemany(f"INSERT INTO {name} VALUES ({', '.join(f':{column}' for column in columns)})", rows)
    return database


if __name__ == "__main__":
    QUESTIONS.write_text(question_file(), "utf-8")
