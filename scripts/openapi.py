"""Prints the OpenAPI document, with no server running."""

import json
from concurrent.futures import Future

from api.access import Policy
from api.app import create_app
from api.settings import Settings
from companies.company import load_company

if __name__ == "__main__":
    policy = Policy.of(Settings.model_construct(), "127.0.0.1")
    print(json.dumps(create_app(load_company("aldente").schema, policy, Future()).openapi()))
