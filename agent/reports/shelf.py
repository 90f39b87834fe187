"""Making a report's file, and keeping it where its asker can fetch it."""

import re
import secrets
from io import BytesIO
from unicodedata import normalize

from agent.asker import OPERATOR, Asker
from agent.reports.formats import render
from agent.reports.model import Format, Layout, Report
from graphdb.errors import NotFoundError
from store.files import Files

LONGEST_STEM = 60


class FileShelf:
    def __init__(self, files: Files) -> None:
        self._files = files

    def put(self, report: Report, format: Format, layout: Layout, asker: Asker) -> str:
        """Returns the file's URL. Raises FileTooLargeError or StoreUnavailableError."""
        content = BytesIO()
        render(report, format, content, layout)
        name = f"{_stem(report)}-{secrets.token_hex(16)}.{format}"
        self._files.put(name, content.getvalue(), asker.tenant, asker.is_visitor)
        return f"{asker.base_url}/files/{name}"

    def get(self, name: str, asker: Asker = OPERATOR) -> bytes:
        if (content := self._files.get(name, asker.tenant, asker.is_visitor)) is None:
            raise NotFoundError("There is no such file, or it has expired. Ask for it again.")
        return content


def saved_name(name: str) -> str:
    """What a download is called: without the secret, since files are passed on."""
    return re.sub(r"-[0-9a-f]{32}(?=\.)", "", name)


def _stem(report: Report) -> str:
    plain = normalize("NFKD", f"{report.title} {report.subtitle}").encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.lower()))[:LONGEST_STEM].rstrip("-") or "report"
