"""The app and the players' view."""

import os
import sys

from tablesession.lazy import load_without

# The app opens no connection, and OpenSSL is a tenth of its memory.
load_without("asyncio", optional="ssl")

# Textual reads these as it is imported, so they are set before any module here imports it.
os.environ.setdefault("ESCDELAY", "25")  # with a longer wait, Esc and then a letter is taken for Alt
if sys.platform != "win32":
    # Reporting every key breaks Shift+Backspace, input methods and shortcuts on Cyrillic layouts.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
