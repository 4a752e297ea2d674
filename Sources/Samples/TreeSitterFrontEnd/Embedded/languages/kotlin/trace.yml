helper: trace.kt
call: ' patternbook.trace(SITE, this); '
# An inline function has no frame of its own, so it is left out.
query: |
  ([(class_declaration name: (_) @name) (object_declaration name: (_) @name)] @type)
  (object_literal (delegation_specifiers . (_) @name)) @type
  (delegation_specifier) @supertype
  ((function_declaration name: (_) @method (function_body (block) @body)) @_function
    (#not-match? @_function "^[^(]*\\binline\\s"))
  ((function_declaration name: (_) @method (function_body "=" (expression) @expression)) @_function
    (#not-match? @_function "^[^(]*\\binline\\s"))
  (anonymous_initializer "init" @constructor (block) @body)
  (secondary_constructor "constructor" @constructor (block) @body)
probes:
  body: {inside: CALL}
  expression: {before: 'kotlin.run { CALL', after: ' }'}
