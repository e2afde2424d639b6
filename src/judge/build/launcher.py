# Runs a Python source as it stood when the judge read it, however it has been saved since.
# The source keeps its own name and folder, and so finds its modules and its data as usual.
import os
import sys
from importlib.machinery import SourceFileLoader

HERE = os.path.dirname(os.path.abspath(__file__))
SOURCE = os.path.abspath(sys.argv.pop(1))
IS_ALONE = sys.argv.pop(1) == "alone"
USERS = [os.path.abspath(folder) for folder in os.environ.get("PYTHONPATH", "").split(os.pathsep)]
INSTALLED = tuple(os.path.join(folder, "") for folder in sys.path[1:] if folder not in USERS)


def read(path):
    with open(path, "rb") as file:
        return file.read()


def get_code(loader, name):
    """A module of the user's stays as it was when a run first imported it."""
    if loader.path.startswith(INSTALLED):
        return usual_get_code(loader, name)
    if IS_ALONE:
        raise ImportError("no judge will have " + loader.path)
    copy = os.path.join(HERE, "module " + name)
    if not os.path.exists(copy):
        with open(copy, "wb") as file:
            file.write(read(loader.path))
    return compile(read(copy), loader.path, "exec")


def show_error(kind, error, trace):
    """Leaves this file out of a traceback."""
    sys.__excepthook__(kind, error.with_traceback(trace.tb_next), trace.tb_next)


usual_get_code = SourceFileLoader.get_code
SourceFileLoader.get_code = get_code
sys.excepthook = show_error

sys.argv[0] = SOURCE
if os.path.realpath(sys.path[0]) == os.path.realpath(HERE):
    sys.path[0] = os.path.dirname(os.path.realpath(SOURCE))
launcher = sys.modules["__main__"]
main = sys.modules["__main__"] = type(sys)("__main__")
main.__file__ = SOURCE
main.__builtins__ = __builtins__
exec(compile(read(os.path.join(HERE, "source")), SOURCE, "exec"), main.__dict__)
