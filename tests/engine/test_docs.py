import doctest

from tests.source import ROOT

PAGE = ROOT / "docs" / "engine.md"


def test_the_example_in_the_docs_runs_as_written():
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed
