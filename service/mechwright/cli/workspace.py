"""Which `mechwright.toml` rules each file that a command is given."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from mechwright.cli.sources import STDIN, Source, read_source
from mechwright.documents import FileType
from mechwright.pipeline import Settings

if TYPE_CHECKING:
    from mechwright.cli.config import Config

CONFIG_NAME = "mechwright.toml"


class Workspace:
    """A file follows the nearest `mechwright.toml` at or above its folder, unless one is named."""

    def __init__(self, settings: Settings, config: Path | None = None) -> None:
        """`settings` are the command line's own."""
        self.settings = settings
        self.config_file = config
        self._named = config and self._read(_absolute(config), Path.cwd())
        self._by_folder: dict[Path, Config | None] = {}

    def read(self, path: str, file_type: FileType | None = None) -> Source:
        return read_source(path, self.settings_for(path), file_type)

    def settings_for(self, path: str) -> Settings:
        if path == STDIN:
            return self.settings_in(Path.cwd())
        file = _absolute(path)
        config = self._config_in(file.parent)
        return config.settings_for(str(file)) if config else self.settings

    def settings_in(self, folder: Path) -> Settings:
        """For a design that is no file, or for none at all."""
        config = self._config_in(_absolute(folder))
        return config.settings_for(None) if config else self.settings

    def excludes(self, path: str, *, folder: bool = False) -> bool:
        place = _absolute(path)
        config = self._config_in(place.parent)
        return config is not None and config.excludes(str(place), folder=folder)

    def ruled_with(self, path: str) -> str | None:
        """The folder of the designs that follow the same `mechwright.toml` as `path` does."""
        if self.config_file:
            return os.curdir
        config = self._config_in(_absolute(path).parent)
        return os.path.relpath(config.path.parent) if config else None

    def _config_in(self, folder: Path) -> "Config | None":
        if self._named:
            return self._named
        if folder not in self._by_folder:
            if os.access(folder / CONFIG_NAME, os.F_OK):
                self._by_folder[folder] = self._read(folder / CONFIG_NAME)
            else:
                is_top = folder == folder.parent
                self._by_folder[folder] = None if is_top else self._config_in(folder.parent)
        return self._by_folder[folder]

    def _read(self, path: Path, *other_roots: Path) -> "Config":
        # Imported here so that the command starts quickly where there is no such file.
        from mechwright.cli.config import Config

        return Config(path, self.settings, [path.parent, *other_roots])


def _absolute(path: str | Path) -> Path:
    """Links are not followed: a design is in the league of the folder in which it is seen."""
    return Path(os.path.normpath(Path.cwd() / path))
