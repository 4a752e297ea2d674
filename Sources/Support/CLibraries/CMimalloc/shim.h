#include <mimalloc.h>

// How long freed memory is kept before it is returned to the system. Its name has changed between
// releases, and its number has not.
static const mi_option_t mi_option_return_delay = (mi_option_t)15;
