import pytest

from tests.cli.project import Project


@pytest.fixture
def project(tmp_path, monkeypatch, capsys):
    """An empty repository as the working directory, with none of the developer's settings."""
    (tmp_path / "repo" / ".git").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "repo")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "CFNGATE_DEBUG"):
        monkeypatch.delenv(name, raising=False)
    return Project(capsys)
