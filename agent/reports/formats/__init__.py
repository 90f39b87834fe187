"""The formats of a report. Each is a module with a `write`, imported when it is first needed."""

from importlib import import_module
from typing import BinaryIO, NamedTuple

from agent.reports.model import Format, Layout, Report

_OFFICE = "application/vnd.openxmlformats-officedocument"


class Kind(NamedTuple):
    module: str
    media_type: str


FORMATS: dict[Format, Kind] = {
    "html": Kind("html", "text/html"),
    "pdf": Kind("pdf", "application/pdf"),
    "docx": Kind("docx", f"{_OFFICE}.wordprocessingml.document"),
    "pptx": Kind("pptx", f"{_OFFICE}.presentationml.presentation"),
    "xlsx": Kind("xlsx", f"{_OFFICE}.spreadsheetml.sheet"),
}


def render(report: Report, format: Format, destination: BinaryIO, layout: Layout | None = None) -> None:
    import_module(f"{__name__}.{FORMATS[format].module}").write(report, destination, layout or Layout())
