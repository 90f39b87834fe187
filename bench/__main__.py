"""`python -m bench [SCALE ...]` prints a Markdown table with a column for each scale."""

import argparse
import sys
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from bench.questions import COMPANY_WIDE, about_one_entity
from bench.servers import TODAY, environment_for, serve_command, started, time_answers, timed
from companies.aldente.demo.data import DemoCompany
from companies.aldente.demo.server import spawn_demo

WARM_ROUNDS = 20
ONE_NODE = "MATCH (c:Customer {key: $key}) RETURN c.name"


def measure(scale: int) -> dict[str, str]:
    company = DemoCompany(scale=scale, today=TODAY)
    shapes = about_one_entity(company)
    keys = [row["id"] for row in company.tables["customers"][:50]]
    figures = {"Source rows": f"{sum(map(len, company.tables.values())):,}"}
    with spawn_demo(scale=scale, today=TODAY) as source, TemporaryDirectory() as home:
        environment = environment_for(source.url, source.token)
        launch = time.time()
        with started(serve_command(home), environment) as brain:
            ready = time.time()
            # The embedded server writes its address as soon as it answers.
            neo4j_up = Path(home, "neo4j", "uri").stat().st_mtime
            figures["Launch to Neo4j up"] = f"{neo4j_up - launch:.1f} s"
            figures["First sync, to ready"] = f"{ready - neo4j_up:.1f} s"
            times = {
                "One entity, first of its shape": time_answers(brain, [shape[0] for shape in shapes]),
                "One entity, warm": time_answers(brain, [question for shape in shapes for question in shape[1:]]),
                "Company-wide, first time": time_answers(brain, COMPANY_WIDE),
                "Company-wide, warm": time_answers(brain, COMPANY_WIDE * WARM_ROUNDS),
                "One entity, `fresh`": time_answers(brain, [q for shape in shapes for q in shape[:6]], fresh=True),
                "`/cypher`, one node": [
                    timed(brain, "/cypher", {"query": ONE_NODE, "parameters": {"key": key}})[0] for key in keys * 6
                ],
            }
            figures["A sync with nothing changed"] = f"{timed(brain, '/refresh', {})[0] / 1000:.1f} s"
            with started([sys.executable, "-m", "bench.floor", home], environment) as floor:
                time_answers(floor, keys)
                times["Floor: one node, warm"] = time_answers(floor, keys * 6)
    return figures | {name: _spread(milliseconds) for name, milliseconds in times.items()}


def _spread(milliseconds: list[float]) -> str:
    return f"{median(milliseconds):.1f} / {quantiles(milliseconds, n=20, method='inclusive')[-1]:.1f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description="Time the first sync and /ask.")
    parser.add_argument("scales", nargs="*", type=int, default=[1, 100], metavar="SCALE", help="default: 1 100")
    scales = parser.parse_args().scales
    if min(scales) < 1:
        parser.error("a scale is 1 or more")
    columns = [measure(scale) for scale in scales]
    print("| Measure (median / 95th percentile) |", " | ".join(f"Scale {scale}" for scale in scales), "|")
    print("| --- |" + " ---: |" * len(scales))
    for name in columns[0]:
        print(f"| {name} |", " | ".join(column[name] for column in columns), "|")


if __name__ == "__main__":
    main()
