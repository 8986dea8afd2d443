"""Shows a handler's errors to the user, since Jupyter would show them nowhere."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tqkit.engine.errors import Error


@contextmanager
def told_to(show: Callable[[str], object]) -> Iterator[None]:
    try:
        yield
    except Error as error:
        show(str(error))
    except Exception as error:
        logging.getLogger(__name__).exception("A widget failed")
        show(f"Something went wrong: {error!r}")
