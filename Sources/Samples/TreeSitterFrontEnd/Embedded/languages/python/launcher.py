"""Compiles or runs a Python sample, with its sessions and the tests that it declares.

    launcher.py compile|run FILE

A session is a run of lines that start with SESSION_PREFIX, followed by a call of `__session__()`.
It is run as a doctest in the sample's own namespace. Failures and notices go to standard error, in
the forms that run.yml names.
"""

from __future__ import annotations

import ast
import io
import os
import sys
import types

TYPE_CHECKING = False  # Importing typing would slow the start of every sample.
if TYPE_CHECKING:
    import doctest
    import unittest
    from collections.abc import Iterator
    from typing import Any

SESSION_PREFIX = "#| "
PYTEST_FIXTURES = {
    "caplog",
    "capfd",
    "capsys",
    "monkeypatch",
    "recwarn",
    "request",
    "tmp_path",
    "tmpdir",
}
CO_COROUTINE = 0x80
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def notify(text: str) -> None:
    os.write(2, f"patternbook: {text}\n".encode())


class Sample:
    """The program in one file, as the module `__main__`."""

    def __init__(self, path: str) -> None:
        self.path = path
        with open(path, encoding="utf-8") as file:
            self.source = file.read()
        self.lines = self.source.split("\n")
        self.tree = ast.parse(self.source, path)
        self.code = compile(
            self.tree, path, "exec", flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True
        )
        self.module = types.ModuleType("__main__")
        self.module.__file__ = path
        self.has_failed = False

    def run(self) -> None:
        sys.modules["__main__"], sys.argv, sys.path[0] = (
            self.module,
            [self.path],
            os.path.dirname(self.path),
        )
        self.join_package()
        try:
            result = eval(self.code, vars(self.module))
            if self.code.co_flags & CO_COROUTINE:
                import asyncio

                asyncio.run(result)
        except SystemExit as ending:
            if ending.code:
                raise

    def join_package(self) -> None:
        """Lets a whole source file import others by a relative name, or from the book's folder."""
        root = os.path.join(os.environ["SAMPLE"], "src")
        if not self.path.startswith(root):
            return
        sys.path.append(root)
        if any(isinstance(node, ast.ImportFrom) and node.level for node in ast.walk(self.tree)):
            book = sys.modules["__book__"] = types.ModuleType("__book__")
            book.__path__ = [root]
            folders = os.path.dirname(self.path)[len(root) :]
            self.module.__package__ = "__book__" + folders.replace(os.sep, ".")

    def fail(self, line: int, message: str) -> None:
        self.has_failed = True
        os.write(2, f"Failed at {self.path}:{line}: {' '.join(message.split())}\n".encode())

    def fail_with(self, error: BaseException, line: int) -> None:
        """Reports at the sample's innermost line in the traceback, or else at `line`."""
        import traceback

        frames = [
            frame
            for frame in traceback.extract_tb(error.__traceback__)
            if frame.filename == self.path
        ]
        self.fail(
            frames[-1].lineno or line if frames else line,
            traceback.format_exception_only(type(error), error)[0],
        )

    def imports(self) -> set[str]:
        nodes = list(ast.walk(self.tree))
        names = [
            alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names
        ]
        names += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
        return {name.split(".")[0] for name in names}


def watch_for_libraries(sample: Sample) -> None:
    """Reports any import or open file outside the sample's folder and the standard library."""
    standard = os.path.dirname(os.__file__)
    own = (os.environ["SAMPLE"], os.path.dirname(__file__), "/dev/")
    is_told = not sample.imports() <= set(getattr(sys, "stdlib_module_names", ()))
    if is_told:
        notify("uses a library")

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        nonlocal is_told
        if is_told or event != "open" or isinstance(arguments[0], int):
            return
        path = os.path.abspath(os.fsdecode(arguments[0]))
        if (
            not path.startswith(own)
            and (not path.startswith(standard) or "-packages" in path)
            and os.path.exists(path)
        ):
            is_told = True
            notify("uses a library")

    sys.addaudithook(audit)


class Doctests:
    """Sessions, and the examples in docstrings."""

    def __init__(self, sample: Sample) -> None:
        self.sample = sample
        self.passed: set[str] = set()
        self.has_stray_lines = False

    def session_before(self, call: int) -> doctest.DocTest:
        import doctest

        first = call - 1
        while first > 0 and self.sample.lines[first - 1].startswith(SESSION_PREFIX):
            first -= 1
        text = "".join(
            line[len(SESSION_PREFIX) :] + "\n" for line in self.sample.lines[first : call - 1]
        )
        parser = doctest.DocTestParser()
        between = "".join(piece for piece in parser.parse(text) if isinstance(piece, str))
        if any(
            line.strip() and not line.lstrip().startswith(("#", ">>>"))
            for line in between.splitlines()
        ):
            self.has_stray_lines = True
        return parser.get_doctest(text, {}, "session", self.sample.path, first)

    def compile_sessions(self) -> None:
        for index, line in enumerate(self.sample.lines):
            if line == "__session__()":
                session = self.session_before(index + 1)
                for example in session.examples:
                    if example.exc_msg is None:
                        padding = "\n" * ((session.lineno or 0) + example.lineno)
                        compile(
                            padding + example.source, self.sample.path, "exec", dont_inherit=True
                        )

    def run_session(self) -> None:
        session = self.session_before(sys._getframe(1).f_lineno)
        session.globs = vars(self.sample.module)
        self.run(session)
        if self.has_stray_lines:
            notify("not run: it has lines after a session that are neither input nor output")

    def run_docstrings(self) -> None:
        """Reads them from the source, so a decorated or redefined function keeps its examples."""
        import doctest

        for node in ast.walk(self.sample.tree):
            if isinstance(node, (ast.Module, ast.ClassDef, *FUNCTIONS)):
                text = ast.get_docstring(node, clean=False) or ""
                if ">>>" in text and "".join(text.split()) not in self.passed:
                    names, line = vars(self.sample.module), node.body[0].lineno - 1
                    self.run(
                        doctest.DocTestParser().get_doctest(
                            text, names, "docstring", self.sample.path, line
                        )
                    )

    def watch(self) -> None:
        """Notes the docstrings that the sample itself tests and passes. A rerun may differ."""
        import doctest

        original = doctest.DocTestRunner.run

        def run(
            runner: doctest.DocTestRunner, test: doctest.DocTest, *arguments: Any, **options: Any
        ) -> Any:
            result = original(runner, test, *arguments, **options)
            if not result.failed:
                # From Python 3.13 on, a docstring loses its indentation.
                self.passed.add("".join((test.docstring or "").split()))
            return result

        doctest.DocTestRunner.run = run  # type: ignore[method-assign, assignment]

    def run(self, test: doctest.DocTest) -> None:
        import doctest

        sample = self.sample

        class Runner(doctest.DocTestRunner):
            def report_failure(
                self, out: Any, test: doctest.DocTest, example: doctest.Example, got: str
            ) -> None:
                message = (
                    f"{example.source} gives {got or 'nothing'} and not {example.want or 'nothing'}"
                )
                sample.fail((test.lineno or 0) + example.lineno + 1, message)

            def report_unexpected_exception(
                self, out: Any, test: doctest.DocTest, example: doctest.Example, exc_info: Any
            ) -> None:
                sample.fail(
                    (test.lineno or 0) + example.lineno + 1,
                    f"{exc_info[0].__name__}: {exc_info[1]}",
                )

        options = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        Runner(verbose=False, optionflags=options).run(test, clear_globs=False)


class UnitTests:
    """The sample's `unittest` cases. Those that it runs itself count, and are not run again."""

    def __init__(self, sample: Sample) -> None:
        import unittest

        self.sample = sample
        self.started: set[str] = set()
        self.results: list[unittest.TestResult] = []
        original = unittest.TestCase.run

        def run(
            case: unittest.TestCase, result: unittest.TestResult | None = None
        ) -> unittest.TestResult:
            result = result or unittest.TestResult()
            self.started.add(case.id())
            if result not in self.results:
                self.results.append(result)
            original(case, result)
            return result

        unittest.TestCase.run = run  # type: ignore[method-assign, assignment]

    def finish(self) -> None:
        import re
        import unittest

        suites = unittest.defaultTestLoader.loadTestsFromModule(self.sample.module)
        cases = [
            case for suite in suites if isinstance(suite, unittest.TestSuite) for case in suite
        ]
        rest = [
            case
            for case in cases
            if isinstance(case, unittest.TestCase) and case.id() not in self.started
        ]
        own = unittest.TestResult()
        unittest.TestSuite(rest).run(own)
        for result in self.results + [own] * (own not in self.results):
            for _, trace in result.failures + result.errors:
                lines = re.findall(re.escape(self.sample.path) + r'", line (\d+)', trace)
                message = re.findall(r"^\S.*", trace, re.MULTILINE)
                self.sample.fail(int(lines[-1]) if lines else 1, message[min(1, len(message) - 1)])
            for case in result.unexpectedSuccesses:
                self.sample.fail(1, f"{case} was expected to fail")


class PytestTests:
    """Functions named `test_*`, also in `Test*` classes, except those that the code refers to."""

    def __init__(self, sample: Sample) -> None:
        self.sample = sample
        nodes = list(ast.walk(sample.tree))
        used = {node.id for node in nodes if isinstance(node, ast.Name)}
        used |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        self.tests = [(owner, test) for owner, test in self.declared() if test.name not in used]

    def declared(self) -> Iterator[tuple[str, ast.FunctionDef | ast.AsyncFunctionDef]]:
        for node in self.sample.tree.body:
            is_suite = isinstance(node, ast.ClassDef) and node.name.startswith("Test")
            owner, members = (
                (node.name, node.body)
                if isinstance(node, ast.ClassDef) and is_suite
                else ("", [node])
            )
            for member in members:
                if isinstance(member, FUNCTIONS) and member.name.startswith("test_"):
                    yield owner, member

    def run(self) -> None:
        names = vars(self.sample.module)
        # unittest has run the methods of its own cases.
        tests = [
            (owner, test)
            for owner, test in self.tests
            if not hasattr(names.get(owner), "assertEqual")
        ]
        if len({(owner, test.name) for owner, test in self.tests}) < len(self.tests):
            notify("not run: a test is hidden by a later one of the same name")
        if not tests:
            return
        if any((owner or test.name) not in names for owner, test in tests):
            return notify("not run: the program exits before its tests are defined")
        required = [
            test.args.args[bool(owner) : len(test.args.args) - len(test.args.defaults)]
            for owner, test in tests
        ]
        parameters = {argument.arg for arguments in required for argument in arguments}
        has_set_up = any(
            isinstance(node, FUNCTIONS) and node.name.startswith(("setup_", "teardown_"))
            for node in ast.walk(self.sample.tree)
        )
        if (
            "pytest" in self.sample.imports()
            or parameters <= PYTEST_FIXTURES
            and (parameters or has_set_up)
        ):
            self.run_with_pytest(
                ["::".join(filter(None, [self.sample.path, owner, t.name])) for owner, t in tests]
            )
        elif parameters:
            notify(f"not run: a test needs the fixture '{min(parameters - PYTEST_FIXTURES)}'")
        else:
            for owner, test in tests:
                self.call(owner, test)

    def call(self, owner: str, test: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        names = vars(self.sample.module)
        try:
            result = getattr(names[owner](), test.name)() if owner else names[test.name]()
            if isinstance(result, types.CoroutineType):
                import asyncio

                asyncio.run(result)
        except Exception as error:  # noqa: BLE001 (whatever a test raises is its failure)
            self.sample.fail_with(error, test.lineno)

    def run_with_pytest(self, tests: list[str]) -> None:
        import importlib

        notify("uses a library")
        try:
            pytest = importlib.import_module("pytest")
        except ImportError:
            return notify("not run: its tests need pytest, which is not installed")
        sample = self.sample

        class Reporter:
            def pytest_exception_interact(self, call: Any) -> None:
                sample.fail_with(call.excinfo.value, 1)

        # pytest would otherwise import the file, and so run its statements again.
        sys.modules[os.path.basename(sample.path)[: -len(".py")]] = sample.module
        options = [
            "-q",
            "-c",
            os.devnull,
            "--rootdir",
            os.path.dirname(sample.path),
            "--noconftest",
        ]
        options += [
            "-p",
            "no:cacheprovider",
            "-W",
            "error::pytest.PytestUnhandledThreadExceptionWarning",
        ]
        if pytest.main(options + tests, plugins=[Reporter()]) != 0 and not sample.has_failed:
            sample.fail(1, "pytest could not run the tests")


def run(sample: Sample) -> None:
    if os.environ.get("TRACE"):
        # The probes import this after its folder has left the search path.
        __import__("trace_calls")
    doctests = Doctests(sample)
    has_examples = ">>>" in sample.source
    if has_examples:
        doctests.watch()
        vars(sample.module)["__session__"] = doctests.run_session
    unit_tests = UnitTests(sample) if "unittest" in sample.imports() else None
    watch_for_libraries(sample)
    sample.run()

    tests = PytestTests(sample)
    if not (has_examples or unit_tests or tests.tests):
        return
    # What the tests print is not the sample's output.
    output, sys.stdout = sys.stdout, io.StringIO()
    try:
        if has_examples:
            doctests.run_docstrings()
        if unit_tests:
            unit_tests.finish()
        tests.run()
    finally:
        sys.stdout = output


def main(step: str, path: str) -> int:
    try:
        sample = Sample(path)
        if step == "run":
            run(sample)
        else:
            Doctests(sample).compile_sessions()
    except Exception as error:
        trace = error.__traceback__
        while trace and trace.tb_frame.f_code.co_filename != path:
            trace = trace.tb_next
        if trace is None and not isinstance(error, SyntaxError):
            raise
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        return 1
    return int(sample.has_failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2]))
