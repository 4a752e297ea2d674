type-position: before
accessors: [., '->', '::']
text-macros: true
semicolons: true
declares: auto typename class
imports: using namespace
self: this
prefixes: new const
wrappers: unique_ptr shared_ptr make_unique make_shared
standard: >
  string vector array stack queue deque mutex thread tuple size_t printf begin clear empty erase
  front insert count first second length
members:
  # A smart pointer is not told from what it points to.
  any: get reset release swap use_count unique get_deleter
  enable_shared_from_this: shared_from_this weak_from_this
  nodiscard maybe_unused noreturn deprecated: ''
