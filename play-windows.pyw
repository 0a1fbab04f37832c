"""Double-click this file to play on Windows."""

import ctypes
import os
import runpy
import sys

run = os.path.join(os.path.dirname(os.path.abspath(__file__)), "run.py")

if os.path.exists(run):
    sys.argv.insert(1, "--no-terminal")
    runpy.run_path(run, run_name="__main__")
else:
    # A double-click inside a zip file unpacks this file alone.
    advice = "Unpack the whole folder first: right-click the zip file and choose Extract All."
    ctypes.windll.user32.MessageBoxW(None, advice, "Spinny Letters", 0)
