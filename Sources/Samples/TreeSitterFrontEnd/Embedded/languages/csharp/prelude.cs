// Compiled with every sample. These are the implicit usings of the SDK's console projects.
global using System;
global using System.Collections.Generic;
global using System.IO;
global using System.Linq;
global using System.Net.Http;
global using System.Threading;
global using System.Threading.Tasks;
using System.Reflection;

static class PatternbookPrelude
{
    // Starts the Main of the type that $ENTRY names. The runtime drops the exception of a task that
    // nothing awaits, and tells of it only when the task is collected.
    static int Main()
    {
        System.Threading.Tasks.TaskScheduler.UnobservedTaskException += (_, failure) =>
            System.Console.Error.WriteLine(
                $"Unobserved exception. {failure.Exception.InnerException}");
        int status = Start(System.Environment.GetEnvironmentVariable("ENTRY").Replace('$', '.'));
        System.GC.Collect();
        System.GC.WaitForPendingFinalizers();
        return status;
    }

    static int Start(string entry)
    {
        if (entry == "") entry = "PatternbookSample";
        var main = typeof(PatternbookPrelude).Assembly.GetTypes()
            .FirstOrDefault(type => type.FullName.Replace('+', '.') == entry)
            ?.GetMethod("Main", BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic);
        // A program of whole files may have no entry point.
        if (main == null && entry == "PatternbookSample") return 0;
        var arguments = main.GetParameters().Select(_ => (object)new string[0]).ToArray();
        var result = main.Invoke(null, BindingFlags.DoNotWrapExceptions, null, arguments, null);
        if (result is System.Threading.Tasks.Task task) task.GetAwaiter().GetResult();
        return result switch
        {
            int status => status,
            System.Threading.Tasks.Task<int> status => status.Result,
            _ => System.Environment.ExitCode,
        };
    }
}
