import sys

from spinny_letters.cli import main

sys.exit(main())
