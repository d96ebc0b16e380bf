"""`python -m tablesession`."""

import sys

from tablesession.cli import main

sys.exit(main())
