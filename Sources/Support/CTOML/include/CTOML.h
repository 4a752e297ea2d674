// toml++ behind a C interface, so that no Swift target needs C++ interoperability.
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    ctoml_table, ctoml_array, ctoml_end, ctoml_key, ctoml_scalar, ctoml_error
} ctoml_kind;

typedef struct {
    ctoml_kind kind;
    /// A key, a value or an error's description. It is valid only during the call.
    const char *text;
    size_t length;
    /// From 1. A column counts code points.
    size_t line, column;
} ctoml_event;

/// Reports the document depth first, each key before its value, or else one error. A date is given
/// in RFC 3339 form.
void ctoml_parse(const char *text, size_t length, void *context,
                 void (*report)(void *context, ctoml_event event));

#ifdef __cplusplus
}
#endif
