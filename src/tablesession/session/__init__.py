"""An open game. The app and `run` both play through a Session."""

from tablesession.session.door import Session
from tablesession.session.reply import Reply

__all__ = ["Reply", "Session"]
