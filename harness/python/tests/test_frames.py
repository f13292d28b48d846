from pathlib import Path

from replan import read_episodes


def test_names_stay_as_the_user_wrote_them(tmp_path: Path) -> None:
    (tmp_path / "episodes.csv").write_text(
        "episode,agent,class,map,success,time\n1,'=a,NA,007,true,1.5\n2,'b,NA,''-c,false,\n"
    )
    rows = read_episodes(tmp_path)

    assert list(rows.agent) == ["=a", "'b"]
    assert list(rows["class"]) == ["NA", "NA"]
    assert list(rows["map"]) == ["007", "'-c"]
    assert rows.success.mean() == 0.5
    assert list(rows.time.isna()) == [False, True]
