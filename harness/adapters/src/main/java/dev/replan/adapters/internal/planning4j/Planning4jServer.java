package dev.replan.adapters.internal.planning4j;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Keeps a Planning4J planner alive in a JVM of its own, and answers Replan's protocol for it. */
public final class Planning4jServer {
  private Planning4jServer() {}

  /** Takes the name of the planner's class. */
  public static void main(String[] args) {
    PrintStream answers = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    System.setOut(System.err);
    int exit = 0;
    try {
      serve(Planning4jMain.ownPlanner(args[0]), answers);
    } catch (ReflectiveOperationException | IOException | NoClassDefFoundError e) {
      System.err.println(Planning4jMain.FAULT + Planning4jMain.summary(e));
      exit = 1;
    }
    // Planning4J leaves threads running.
    System.exit(exit);
  }

  private static void serve(Object planner, PrintStream answers)
      throws ReflectiveOperationException, IOException {
    Gson json = new Gson();
    var messages = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = messages.readLine(); line != null; line = messages.readLine()) {
      JsonObject message = json.fromJson(line, JsonObject.class);
      Map<String, Object> answer = new HashMap<>(Map.of("id", message.get("id")));
      if (message.get("type").getAsString().equals("solve")) {
        Planning4jMain.plan(planner, file(message, "domain"), file(message, "problem"))
            .ifPresentOrElse(plan -> answer.put("plan", plan), () -> answer.put("gave_up", true));
      } else {
        answer.put("protocol", 1);
      }
      answers.println(json.toJson(answer));
    }
  }

  private static File file(JsonObject message, String role) throws IOException {
    return Files.writeString(Path.of(role + ".pddl"), message.get(role).getAsString()).toFile();
  }
}
