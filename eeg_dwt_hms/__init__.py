"""Predict how experts would vote on intensive-care EEG."""

import lazy_loader

# The public names are listed in __init__.pyi, where type checkers and editors see them. Each loads
# its module on first use, so that importing the package costs nothing.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
