import runpy

import pytest

from tests.stack.template import ROOT


@pytest.fixture
def play():
    return runpy.run_path(str(ROOT / "examples" / "demo.py"))["play"]


def test_the_story_holds(play, tmp_path, capsys):
    play(tmp_path)
    assert "POST /validate -> valid" in capsys.readouterr().out


def test_the_demo_fails_when_it_does_not(play, tmp_path, monkeypatch):
    monkeypatch.setitem(play.__globals__, "OVERLAY", "typeName: AWS::SQS::Queue\nrequired: []")
    with pytest.raises(SystemExit, match="The demo failed"):
        play(tmp_path)
