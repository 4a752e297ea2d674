// Writes a line for each call that a probe reports.
using System.Linq;

static class PatternbookTrace
{
    static readonly object gate = new object();
    static readonly System.IO.Stream file = new System.IO.FileStream(
        System.Environment.GetEnvironmentVariable("TRACE"), System.IO.FileMode.Append);
    static long room = long.Parse(System.Environment.GetEnvironmentVariable("TRACE_LIMIT"));

    public static void Call(int site, System.Type receiver)
    {
        lock (gate)
        {
            if (room <= 0) return;
            var methods = new System.Diagnostics.StackTrace(1).GetFrames()
                .Select(frame => frame.GetMethod())
                .TakeWhile(method => !ResumesTask(method))
                .Where(method => method?.Module == typeof(PatternbookTrace).Module).ToList();
            // After an await, top-level code goes on in another thread.
            int thread = methods.Any(IsTopLevel) ? 0 : System.Environment.CurrentManagedThreadId;
            string stack = string.Join(" ", methods.Select(method => method.MetadataToken));
            var line = System.Text.Encoding.UTF8.GetBytes(
                $"{thread}\t{site}\t{receiver?.Name}\t{stack}\n");
            room -= line.Length;
            file.Write(line, 0, line.Length);
            file.Flush();
        }
    }

    // The frames below this one belong to the task that has just ended.
    static bool ResumesTask(System.Reflection.MethodBase method) =>
        method?.DeclaringType?.Name.StartsWith("AsyncStateMachineBox") == true;

    static bool IsTopLevel(System.Reflection.MethodBase method) =>
        System.Text.RegularExpressions.Regex.IsMatch(
            $"{method.DeclaringType?.Name}.{method.Name}", @"\.Main$|<(Main|PatternbookRun)>");
}
