package dev.replan.config;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhereaboutsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      /usr/bin/python3 /home/ann/work/bfs.py {domain}  | .../python3 .../bfs.py {domain}
      java -cp /opt/a/x.jar:/opt/b/y.jar -I/home/ann/z | java -cp .../x.jar:.../y.jar -I.../z
      '/Users/Ann Lee/my planner' --data=/home/ann     | '.../my planner' --data=~
      {options: {model: "/srv/ann lee/m.bin"}}         | {options: {model: ".../m.bin"}}
      C:\\Users\\ann\\ff.exe ~ann/p/x                  | .../ff.exe .../x
      3/4 of maps/small/a.yaml, ./p.sh and 1 / 2       | 3/4 of maps/small/a.yaml, ./p.sh and 1 / 2
      """)
  void absolutePathsLoseTheirFolders(String text, String shown) {
    assertThat(Whereabouts.hide(text)).isEqualTo(shown);
  }
}
