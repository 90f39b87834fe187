import json
import shutil

import pytest
from jsonschema import Draft202012Validator

from companies.company import load_company
from companies.editors import MODELINE, declared_files, write_editor_schemas
from companies.folders import BUILT_IN
from graphdb.yaml_text import load_yaml


def validator_of(file):
    """As an editor finds it."""
    first = file.read_text("utf-8").partition("\n")[0]
    return Draft202012Validator(json.loads((file.parent / first.removeprefix(MODELINE)).read_text("utf-8")))


@pytest.mark.parametrize("company", BUILT_IN)
def test_a_bundled_company_fits_the_schemas_that_its_files_name(company, tmp_path):
    folder = shutil.copytree(BUILT_IN[company], tmp_path / "company")
    write_editor_schemas(folder)
    write_editor_schemas(folder)
    for file, _ in declared_files(folder):
        text, validator = file.read_text("utf-8"), validator_of(file)
        assert text.count(MODELINE) == 1
        assert [error.message for error in validator.iter_errors(load_yaml(text))] == [], file
        assert not validator.is_valid({**(load_yaml(text) or {}), "misspelt": 1})
    assert load_company(str(folder)).schema == load_company(company).schema
