import sys

from compuerta.cli.main import main

sys.exit(main())
