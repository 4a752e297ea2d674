// Debian's libxml2 headers would bring in the system's ICU, which clashes with Foundation's. Only
// its converters use it.
#include <libxml/xmlversion.h>
#undef LIBXML_ICU_ENABLED

#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <libxml/tree.h>
#include <libxml/xmlsave.h>

// xmlFree is a mutable global, which Swift's concurrency checks refuse.
static inline void cxml_free(void *memory) { xmlFree(memory); }
