import Commands
import Foundation

#if os(Linux)
    // Linking it replaces glibc's allocator, which the parser's many small allocations find slow.
    import CMimalloc

    // A phase frees much just as the next starts, and its peak would otherwise count both.
    mi_option_set(mi_option_return_delay, 0)
#endif

exit(CommandLineTool(console: .standard).run(Array(CommandLine.arguments.dropFirst())).rawValue)
