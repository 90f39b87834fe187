"""`python -m bench.files [SCALE]` times a brief in each format, and a large workbook beside other questions."""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import cycle
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import httpx
import psutil

from bench.questions import about_one_entity
from bench.servers import TODAY, environment_for, serve_command, started, time_answers, timed
from companies.aldente.demo.data import DemoCompany
from companies.aldente.demo.server import spawn_demo

FORMATS = ("docx", "pptx", "xlsx", "pdf", "html")
WORKBOOK = "Make an xlsx file listing all order lines."
# It has just over 50,000 order lines.
SCALE = 126


def fetched(brain: httpx.Client, question: str) -> tuple[float, bytes]:
    """Milliseconds from asking until the whole file is here."""
    start = time.perf_counter()
    _, reply = timed(brain, "/ask", {"question": question})
    if reply["format"] == "html":
        content = reply["answer"].encode()
    elif url := reply["artifact_url"]:
        content = brain.get(url).raise_for_status().content
    else:
        raise SystemExit(f"{question!r} gave no file: {reply['answer']}")
    return (time.perf_counter() - start) * 1000, content


def briefs(brain: httpx.Client, keys: list[str]) -> dict[str, str]:
    figures = {}
    for format in FORMATS:
        first, *later = (fetched(brain, f"Make an account brief for {key} as {format}.")[0] for key in keys)
        figures[f"A brief as {format}: the first; later, median"] = f"{first:.0f}; {median(later):.0f} ms"
    return figures


def workbook(brain: httpx.Client, questions: list[str]) -> dict[str, str]:
    (server,) = (child for child in psutil.Process().children() if "--company" in child.cmdline())
    time_answers(brain, questions)
    alone, meanwhile, memory = time_answers(brain, questions), [], [server.memory_info().rss]
    with ThreadPoolExecutor(1) as pool:
        making, turns = pool.submit(fetched, brain, WORKBOOK), cycle(questions)
        while not making.done():
            meanwhile += time_answers(brain, [next(turns)])
            memory.append(server.memory_info().rss)
    milliseconds, content = making.result()
    rows = ZipFile(BytesIO(content)).read("xl/worksheets/sheet2.xml").count(b"<row ")
    return {
        f"A workbook of {rows:,} rows and {len(content) / 2**20:.1f} MB": f"{milliseconds / 1000:.1f} s",
        "The app's memory before it; at its peak": f"{memory[0] / 2**20:.0f}; {max(memory) / 2**20:.0f} MB",
        "Other questions before it: median / 95th percentile / slowest": _spread(alone),
        "Other questions meanwhile": _spread(meanwhile),
    }


def _spread(times: list[float]) -> str:
    return f"{median(times):.1f} / {quantiles(times, n=20, method='inclusive')[-1]:.1f} / {max(times):.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.files", description="Time the making of files.")
    parser.add_argument("scale", nargs="?", type=int, default=SCALE, help=f"default: {SCALE}")
    scale = parser.parse_args().scale
    if scale < 1:
        parser.error("a scale is 1 or more")
    company = DemoCompany(scale=scale, today=TODAY)
    keys = list(dict.fromkeys(order["customer_id"] for order in company.tables["orders"]))[:8]
    questions = [question for shape in about_one_entity(company) for question in shape]
    with (
        spawn_demo(scale=scale, today=TODAY) as source,
        TemporaryDirectory() as home,
        started(serve_command(home), environment_for(source.url, source.token)) as brain,
    ):
        figures = briefs(brain, keys) | workbook(brain, questions)
    print(f"| Measure | Scale {scale} |\n| --- | ---: |")
    for name, figure in figures.items():
        print(f"| {name} | {figure} |")


if __name__ == "__main__":
    main()
