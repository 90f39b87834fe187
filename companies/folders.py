"""Finding a company's folder, which is quick, unlike loading it."""

from pathlib import Path

from graphdb.errors import BrainError

BUILT_IN = {file.parent.name: file.parent for file in Path(__file__).parent.glob("*/schema.yaml")}


def folder_of(name_or_folder: str) -> Path:
    folder = BUILT_IN.get(name_or_folder, Path(name_or_folder))
    if not folder.is_dir():
        raise BrainError(f"There is no company {name_or_folder}. Give a folder, or one of: {', '.join(BUILT_IN)}.")
    return folder


def identity_of(name_or_folder: str) -> str:
    """A built-in company's name, wherever it is installed; or else the folder's full path."""
    folder = folder_of(name_or_folder).resolve()
    return folder.name if folder in map(Path.resolve, BUILT_IN.values()) else str(folder)
