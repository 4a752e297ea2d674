package patternbook;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;

/** Writes a line for each call that a probe reports. */
public final class Trace {
    private static final StackWalker WALKER =
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static long room = Long.parseLong(System.getenv("TRACE_LIMIT"));
    private static FileOutputStream file;

    public static synchronized void call(int site, Object receiver) {
        if (room <= 0) return;
        String stack = WALKER.walk(frames ->
            frames.skip(1).map(Trace::function).collect(Collectors.joining(" ")));
        String type = receiver == null ? "" : receiver.getClass().getSimpleName();
        long thread = Thread.currentThread().getId();
        byte[] line = (thread + "\t" + site + "\t" + type + "\t" + stack + "\n")
            .getBytes(StandardCharsets.UTF_8);
        room -= line.length;
        try {
            if (file == null) file = new FileOutputStream(System.getenv("TRACE"), true);
            file.write(line);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The descriptor tells a method from its overloads and from the compiler's bridge to it. */
    private static String function(StackWalker.StackFrame frame) {
        String name = frame.getClassName() + "." + frame.getMethodName() + frame.getDescriptor();
        return Integer.toHexString(name.hashCode());
    }
}
