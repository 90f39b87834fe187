"""A brief in each format, and a large workbook beside other questions."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import cycle
from statistics import median
from zipfile import ZipFile

import httpx
import psutil

from bench.questions import about_one_entity
from bench.rig import Rig
from bench.rows import Row, percentile_95
from bench.servers import time_answers, timed

FORMATS = ("docx", "pptx", "xlsx", "pdf", "html")
WORKBOOK = "Make an xlsx file listing all order lines."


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


def workbook(brain: httpx.Client, server: psutil.Process, questions: list[str]) -> dict[str, str]:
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
    return f"{median(times):.1f} / {percentile_95(times):.1f} / {max(times):.0f} ms"


def measure(rig: Rig) -> Iterator[Row]:
    keys = list(dict.fromkeys(order["customer_id"] for order in rig.company.tables["orders"]))[:8]
    questions = [question for shape in about_one_entity(rig.company) for question in shape]
    for work, figure in (briefs(rig.brain, keys) | workbook(rig.brain, rig.app.process, questions)).items():
        yield Row(work, figure)
