import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Compiles each folder under "batch" by itself, but all in one JVM. A folder whose code compiles
 * gets a file named "compiled". The argument is the class path.
 */
class CompileTogether {
    public static void main(String[] arguments) throws IOException {
        int jobs = Integer.parseInt(System.getenv("JOBS"));
        ExecutorService workers = Executors.newFixedThreadPool(jobs);
        try (Stream<Path> folders = Files.list(Paths.get("batch"))) {
            folders.forEach(folder -> workers.submit(() -> compile(folder, arguments[0])));
        } finally {
            workers.shutdown();
        }
    }

    private static Path compile(Path folder, String classPath) throws IOException {
        Path classes = Files.createDirectory(folder.resolve("classes"));
        List<String> options = new ArrayList<>(Arrays.asList(
            "-proc:none", "-encoding", "UTF-8", "-cp", classPath, "-d", classes.toString()));
        String edition = Files.readString(folder.resolve("edition"));
        if (!edition.isEmpty()) options.addAll(Arrays.asList("--release", edition));
        try (Stream<Path> files = Files.walk(folder)) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(options::add);
        }
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, options.toArray(new String[0]));
        return status == 0 ? Files.createFile(folder.resolve("compiled")) : null;
    }
}
