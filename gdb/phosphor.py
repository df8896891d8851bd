"""Has gdb find the engine's source. `phosphor run --gdb` loads this."""
import os

import gdb

gdb.execute("directory " + os.path.dirname(os.path.dirname(os.path.abspath(__file__))), to_string=True)
