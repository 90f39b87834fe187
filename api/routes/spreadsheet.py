"""The route that turns an answer's table into a file."""

from typing import Any

from fastapi import APIRouter, Response
from pydantic import BaseModel

from api.querying.exports import MEDIA_TYPES
from graphdb.tabular import csv_text

router = APIRouter(tags=["asking"])


class Sheet(BaseModel):
    columns: list[str]
    rows: list[list[Any]]


@router.post("/csv", response_class=Response, responses={200: {"content": {MEDIA_TYPES["csv"]: {}}}})
def as_csv(sheet: Sheet) -> Response:
    """The rows sent, as CSV in which no text is a formula."""
    headers = {"Content-Disposition": 'attachment; filename="table.csv"', "X-Content-Type-Options": "nosniff"}
    return Response(csv_text(sheet.columns, sheet.rows), media_type=MEDIA_TYPES["csv"], headers=headers)
