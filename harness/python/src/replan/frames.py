"""A run's episodes as a data frame."""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas

_NAMES = ("agent", "class", "map")
# Replan puts an apostrophe before a name that a spreadsheet would run as a formula.
_GUARD = r"^'(?='*[=+\-@\t\r])"


def read_episodes(run: str | PathLike[str]) -> "pandas.DataFrame":
    """Return the rows of a run folder's ``episodes.csv``, indexed by episode. Needs pandas."""
    import pandas

    path = Path(run)
    # A map may be called 007 or NA, so names are taken as they stand.
    frame = pandas.read_csv(
        path / "episodes.csv" if path.is_dir() else path,
        index_col="episode",
        dtype=dict.fromkeys(_NAMES, str),
        keep_default_na=False,
        na_values=[""],
    )
    for name in _NAMES:
        frame[name] = frame[name].str.replace(_GUARD, "", regex=True)
    return frame
