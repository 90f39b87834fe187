"""When a model plans, and how."""

from typing import Literal

Mode = Literal["auto", "local", "model"]
Strategy = Literal["single", "tools"]
