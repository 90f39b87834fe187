"""Every tool, the most trusted first."""

from typing import Any

from agent.model.tools.calculation import CALCULATE
from agent.model.tools.lookups import DESCRIBE_SCHEMA, FIND_ENTITY, GIVE_UP
from agent.model.tools.plans import RUN_PLAN, RUN_TEMPLATE
from agent.model.tools.query import RUN_CYPHER
from agent.model.tools.search import SEARCH
from agent.model.tools.tool import Tool

TOOLS: tuple[Tool[Any], ...] = (
    RUN_PLAN,
    RUN_TEMPLATE,
    SEARCH,
    CALCULATE,
    RUN_CYPHER,
    FIND_ENTITY,
    DESCRIBE_SCHEMA,
    GIVE_UP,
)
