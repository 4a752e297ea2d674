#include "CTOML.h"

#define TOML_EXCEPTIONS 0
#define TOML_MAX_NESTED_VALUES 16
// Its assertions about bad input would stop a debug build, where a release reports an error.
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

#include <sstream>
#include <string_view>

namespace {

struct Reporter {
    void *context;
    void (*report)(void *, ctoml_event);

    void send(ctoml_kind kind, const toml::source_region &place, std::string_view text = "") const {
        report(context, {kind, text.data(), text.size(), place.begin.line, place.begin.column});
    }

    void send(const toml::node &node) const {
        if (const auto *table = node.as_table()) {
            send(ctoml_table, node.source());
            for (const auto &[key, value] : *table) {
                send(ctoml_key, key.source(), key.str());
                send(value);
            }
            send(ctoml_end, node.source());
        } else if (const auto *array = node.as_array()) {
            send(ctoml_array, node.source());
            for (const auto &value : *array) send(value);
            send(ctoml_end, node.source());
        } else if (const auto *text = node.as_string()) {
            send(ctoml_scalar, node.source(), text->get());
        } else if (const auto *number = node.as_integer()) {
            send(ctoml_scalar, node.source(), std::to_string(number->get()));
        } else {
            std::ostringstream written;
            written << toml::toml_formatter{node};
            send(ctoml_scalar, node.source(), written.str());
        }
    }
};

}  // namespace

void ctoml_parse(const char *text, size_t length, void *context,
                 void (*report)(void *, ctoml_event)) {
    const Reporter reporter{context, report};
    const auto result = toml::parse(std::string_view(text, length));
    if (result) {
        reporter.send(result.table());
    } else {
        reporter.send(ctoml_error, result.error().source(), result.error().description());
    }
}
