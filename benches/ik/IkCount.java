import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collector;
import org.wltea.analyzer.cfg.DefaultConfig;
import org.wltea.analyzer.core.IKSegmenter;
import org.wltea.analyzer.core.Lexeme;
import org.wltea.analyzer.dic.Dictionary;

/** Counts a file with IKAnalyzer on every core, line by line as a Hadoop mapper does. See `run` for its usage. */
public class IkCount {
  /** One thread's segmenter and counts. */
  static class Worker {
    final IKSegmenter segmenter;
    final Map<String, Long> counts = new HashMap<>();

    Worker(boolean smart) {
      segmenter = new IKSegmenter(new StringReader(""), smart);
    }

    void count(String line) {
      segmenter.reset(new StringReader(line));
      try {
        for (Lexeme word = segmenter.next(); word != null; word = segmenter.next()) {
          counts.merge(word.getLexemeText(), 1L, Long::sum);
        }
      } catch (IOException error) {
        throw new UncheckedIOException(error);
      }
    }

    Worker merge(Worker other) {
      other.counts.forEach((term, count) -> counts.merge(term, count, Long::sum));
      return this;
    }
  }

  public static void main(String[] arguments) throws IOException {
    // IK prints its own notes to standard output.
    PrintStream out = new PrintStream(new BufferedOutputStream(System.out), false, StandardCharsets.UTF_8);
    System.setOut(System.err);

    long started = System.nanoTime();
    Dictionary dictionary = Dictionary.initial(DefaultConfig.getInstance());
    List<String> stopWords = new ArrayList<>();
    ArrayDeque<String> rest = new ArrayDeque<>(List.of(arguments));
    boolean smart = !rest.remove("--fine");
    Path text = null;
    while (!rest.isEmpty()) {
      String argument = rest.remove();
      switch (argument) {
        case "--ext" -> dictionary.addWords(Files.readAllLines(Path.of(rest.remove())));
        case "--stop" -> stopWords.addAll(Files.readAllLines(Path.of(rest.remove())));
        default -> text = Path.of(argument);
      }
    }

    long loaded = System.nanoTime();
    Collector<String, Worker, Worker> counting = Collector.of(() -> new Worker(smart), Worker::count, Worker::merge);
    Map<String, Long> counts = Files.lines(text).parallel().collect(counting).counts;
    stopWords.forEach(word -> counts.remove(word.strip()));
    counts.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
        .forEach(row -> out.print(row.getKey() + "\t" + row.getValue() + "\n"));
    out.flush();
    System.err.printf("dictionary %.3f s, count %.3f s%n", (loaded - started) / 1e9, (System.nanoTime() - loaded) / 1e9);
  }
}
