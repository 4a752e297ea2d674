// Writes a line for each call that a probe reports. It counts the open calls of each thread.
#include <cstdio>
#include <cstdlib>
#include <cxxabi.h>
#include <typeinfo>

struct PatternbookCall {
    static int& depth() {
        static thread_local int depth = 0;
        return depth;
    }

    PatternbookCall(int site, const std::type_info& type) {
        static std::FILE* file = std::fopen(std::getenv("TRACE"), "a");
        static long room = std::atol(std::getenv("TRACE_LIMIT"));
        ++depth();
        flockfile(file);
        if (room > 0) {
            char* name = abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr);
            // Each thread's counter has an address of its own.
            room -= std::fprintf(file, "%p\t%d\t%s\t", (void*)&depth(), site, name ? name : "");
            std::free(name);
            for (int frame = 0; frame < depth(); ++frame) room -= std::fprintf(file, "* ");
            room -= std::fprintf(file, "\n");
            std::fflush(file);
        }
        funlockfile(file);
    }

    ~PatternbookCall() { --depth(); }
};
