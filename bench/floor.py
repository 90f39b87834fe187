"""The least that an answer can cost: a bare FastAPI route that reads one node over Bolt."""

import sys
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI
from neo4j import READ_ACCESS, GraphDatabase
from pydantic import BaseModel

from api.home import Home
from graphdb.embedded.server import running_server


class Lookup(BaseModel):
    question: str


class Statement(BaseModel):
    query: str
    parameters: dict[str, Any]


def serve(home: Path, port: int) -> None:
    neo4j = running_server(Home(home).neo4j)
    driver = GraphDatabase.driver(neo4j.uri, auth=(neo4j.username, neo4j.password))
    app = FastAPI()

    @app.get("/readyz")
    def ready() -> None:
        driver.verify_connectivity()

    @app.post("/ask")
    def ask(lookup: Lookup) -> dict[str, str]:
        with driver.session(database="neo4j", default_access_mode=READ_ACCESS) as session:
            [name] = session.run("MATCH (c:Customer {key: $key}) RETURN c.name", key=lookup.question).value()
        return {"status": "answered", "answer": name}

    @app.post("/cypher")
    def cypher(statement: Statement) -> list[list[Any]]:
        with driver.session(database="neo4j", default_access_mode=READ_ACCESS) as session:
            return session.run(statement.query, statement.parameters).values()

    uvicorn.run(app, port=port, log_level="warning")


if __name__ == "__main__":
    serve(Path(sys.argv[1]), int(sys.argv[2]))
