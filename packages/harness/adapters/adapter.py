"""Runs lines of Python against a student's file, for `korak check --exercise` and `korak bench --exercise`.

Requests come on descriptor 3 and answers leave on 4, so the standard streams are the student's.
src/exercise/student-program.ts describes both.
"""

import ast
import builtins
import json
import math
import os
import signal
import sys
import time
import types

try:
    import resource
except ImportError:
    resource = None

PATH, MOST_MIB = sys.argv[1], int(sys.argv[2])
BATCH_SECONDS = 0.2
LONGEST_TEXT = 400
DEEPEST = 6
NOTHING = compile("", "<call>", "exec")
clock = time.perf_counter


class OutOfTime(BaseException):
    pass


class Endless(BaseException):
    pass


armed = asked_for_input = False
# Room in which to report a full memory.
reserve = None


def refuse_input(*_):
    global asked_for_input
    asked_for_input = True
    raise EOFError


def peak_mib():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss if resource else 0
    return peak >> (20 if sys.platform == "darwin" else 10)


def interrupt(_, frame):
    # A second tick must not keep `attempt` from disarming.
    if armed and frame.f_code is not attempt.__code__:
        raise OutOfTime


def set_timers(seconds):
    """Processor time counts, so a busy machine fails nobody. The clock is for those who sleep."""
    if hasattr(signal, "setitimer"):
        # They repeat, since a bare `except:` swallows the first.
        signal.setitimer(signal.ITIMER_PROF, seconds, 0.01)
        signal.setitimer(signal.ITIMER_REAL, 3 * seconds, 0.01)


def attempt(work, seconds):
    """What `work` returns, or why it did not."""
    global armed, asked_for_input, reserve
    asked_for_input, peak = False, peak_mib()
    try:
        try:
            reserve = reserve or bytes(1 << 20)
            set_timers(seconds)
            armed = True
            return work()
        except BaseException:
            reserve = None
            raise
        finally:
            armed = False
            set_timers(0)
    except OutOfTime:
        is_filling = peak_mib() - peak > MOST_MIB / 4
        return {"kind": "input" if asked_for_input else "memory" if is_filling else "timeout", "ranAway": True}
    except MemoryError:
        return {"kind": "memory", "ranAway": True}
    except Endless:
        return {"kind": "endless"}
    except BaseException as error:
        return explain(error)


def explain(error):
    line, is_test_run, trace = None, False, error.__traceback__
    while trace:
        frame = trace.tb_frame
        if frame.f_code.co_filename == PATH:
            line = trace.tb_lineno
        is_test_run |= frame.f_globals.get("__name__") == "unittest.main"
        trace = trace.tb_next
    if isinstance(error, SystemExit):
        return {"kind": "tests" if is_test_run else "exit", "line": line}
    if isinstance(error, EOFError):
        return {"kind": "input", "line": line}
    return {"kind": "error", "error": f"{type(error).__name__}: {error}"[:LONGEST_TEXT], "line": line}


def require_decodable(source):
    """Python refuses to run such a file, though `compile` overlooks it in a comment."""
    from importlib.util import decode_source

    try:
        decode_source(source)
    except (SyntaxError, UnicodeDecodeError):
        raise SyntaxError("it is not saved as UTF-8, and names no other encoding") from None


class Student:
    """The file's statements run one by one, so that a stray one costs no function."""

    def __init__(self):
        with open(PATH, "rb") as file:
            source = file.read()
        if not source.isascii():
            require_decodable(source)
        tree = compile(source, PATH, "exec", ast.PyCF_ONLY_AST)
        self.statements, flags = [], 0
        for node in tree.body:
            code = compile(ast.Module([node], []), PATH, "exec", flags)
            if isinstance(node, ast.ImportFrom) and node.module == "__future__":
                flags |= code.co_flags & ~0xFFFF
            self.statements.append((node, code))
        self.declared = {node.name for node in tree.body if hasattr(node, "name")}
        self.faults = {}
        self.runaways = set()
        self.names = {}

    def load(self, seconds):
        self.names.clear()
        module = sys.modules["oddaja"] = types.ModuleType("oddaja")
        module.__file__ = PATH
        self.names = vars(module)
        until = time.process_time() + seconds
        for node, code in self.statements:
            if node in self.runaways:
                continue
            is_import = isinstance(node, (ast.Import, ast.ImportFrom))
            is_late = self.runaways or time.process_time() > until
            allowed = seconds / 20 if is_late and not is_import else seconds
            fault = attempt(lambda: exec(code, self.names), allowed)
            if fault and fault["kind"] != "tests":
                self.faults[node] = {**fault, "line": node.lineno}
                if "ranAway" in fault:
                    self.runaways.add(node)
                if fault["kind"] == "memory":
                    return

    def load_cleanly(self, seconds):
        """Again after a statement that ran away, to drop what that has piled up."""
        runaways = None
        while runaways != len(self.runaways):
            runaways = len(self.runaways)
            self.load(seconds)

    def defines(self, name):
        return name in self.declared or callable(self.names.get(name))


def drained(value, most):
    """A generator's items, as a list."""
    if isinstance(value, (str, list, tuple, set, frozenset, dict)) or not hasattr(type(value), "__iter__"):
        return value
    items = []
    for item in value:
        items.append(item)
        if len(items) > most:
            raise Endless
    return items


def describe(value, most):
    left = 4 * most

    def plain(value, depth):
        nonlocal left
        left -= 1
        if left < 0:
            raise Endless
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, int):
            return value if abs(value) < 2**53 else {"other": "a huge number"}
        if isinstance(value, float):
            return value if math.isfinite(value) else {"other": repr(value)}
        if isinstance(value, str):
            return value[:LONGEST_TEXT]
        if depth == DEEPEST:
            return {"other": "…"}
        if type(value).__module__ == "numpy":
            return plain(value.tolist(), depth + 1)
        value = drained(value, most)
        if isinstance(value, (list, tuple, set, frozenset)):
            return [plain(item, depth + 1) for item in value]
        fields = value if isinstance(value, dict) else getattr(value, "__dict__", None)
        if fields is None:
            return {"other": type(value).__name__}
        return {"values": [plain(item, depth + 1) for item in fields.values()]}

    described = plain(value, 0)
    text = repr(value)
    return {"value": described, "text": text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…"}


def run(student, statements, request):
    # The line's own variables must not replace the student's.
    names = dict(student.names)
    if request.get("data"):
        with open(request["data"], encoding="utf-8") as file:
            data = json.load(file)
        names.update(plosca=data["plosca"], zacetki=[tuple(cell) for cell in data["zacetki"]])
    setup = compile("; ".join(statements[:-1]), "<call>", "exec") if len(statements) > 1 else NOTHING
    question = compile(statements[-1], "<call>", "eval")

    def call():
        started = clock()
        exec(setup, names)
        value = drained(eval(question, names), request["mostItems"])
        return {"returned": value, "ms": 1000 * (clock() - started)}

    outcome = attempt(call, request["seconds"])
    if "kind" in outcome:
        return outcome
    shown = attempt(lambda: describe(outcome["returned"], request["mostItems"]), request["loadSeconds"])
    return {"ms": outcome["ms"], **shown}


def serve():
    student = None
    with open(3, encoding="utf-8") as requests, open(4, "w", encoding="utf-8") as answers:
        for request in map(json.loads, requests):
            if "names" in request:
                student, answer = start(request)
            else:
                if request["fresh"]:
                    student.load_cleanly(request["loadSeconds"])
                outcomes, until = [], clock() + BATCH_SECONDS
                for statements in request["calls"]:
                    outcomes.append(run(student, statements, request))
                    if "kind" in outcomes[-1] or clock() > until:
                        break
                answer = {"outcomes": outcomes}
            answers.write(json.dumps(answer, separators=(",", ":")) + "\n")
            answers.flush()


def start(request):
    try:
        student = Student()
    except Exception as error:
        reason = f"{type(error).__name__}: {getattr(error, 'msg', error)}"[:LONGEST_TEXT]
        return None, {"fatal": {"kind": "syntax", "error": reason, "line": getattr(error, "lineno", None)}}
    student.load_cleanly(request["loadSeconds"])
    defined = [name for name in request["names"] if student.defines(name)]
    return student, {"defined": defined, "faults": list(student.faults.values())}


def limit_resources():
    for name in ("SIGPROF", "SIGALRM"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), interrupt)
    try:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MIB << 20, MOST_MIB << 20))
    except (AttributeError, ValueError, OSError):
        pass  # This system has no such limit, or a lower one.


limit_resources()
builtins.input = refuse_input
sys.argv = [PATH]
sys.stderr = sys.stdout
# Last, so that one student's random.py does not replace the library's for the whole folder.
sys.path = [entry for entry in sys.path if entry != os.path.dirname(os.path.realpath(__file__))]
sys.path.append(os.path.dirname(PATH))
serve()
