"""Apart from the tables, so that reading the settings does not import SQLAlchemy."""

FILES_KEPT_HOURS = 24
FILES_ROOM_MB = 500
