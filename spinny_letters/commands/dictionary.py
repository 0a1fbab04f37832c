"""The command that downloads the dictionary."""

from argparse import Namespace

from ..storage import settings
from ..storage.files import LaterReleaseError, StorageError
from ..storage.folder import DataFolder
from ..storage.log import warn
from ..storage.words import dictionary, download
from ..wording import SIZE_NAMES
from .common import Output, load_settings


def fetch_dictionary(args: Namespace, folder: DataFolder) -> Output:
    if args.offline:
        raise StorageError("The dictionary can't be downloaded with --offline.")
    size = args.size or load_settings(folder).dictionary_size or dictionary.SIZES[0]
    url = args.dictionary_url or download.default_url(size)
    try:
        fetched = download.fetch(url, size, lambda done, total: None)
    except StorageError as cause:
        raise StorageError(f"Couldn't download the dictionary. {cause}") from cause
    dictionary.save(folder.dictionary, fetched)
    if args.size:
        try:
            settings.update(folder.settings, {"dictionary_size": size})
        except LaterReleaseError as error:
            warn(str(error))  # With no size chosen, the one downloaded applies.
    return [f"The {SIZE_NAMES[size]} dictionary (size {size}) has {fetched.total} words."], 0
